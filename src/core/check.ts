/** Names the thing, what it should have been, and what it was. */
export const complaint = (name: string, value: unknown, accepted: string): string =>
  `${name} must be ${accepted}, not ${describe(value)}`;

export const notOneOf = (name: string, value: unknown, choices: readonly unknown[]): string | undefined =>
  choices.includes(value) ? undefined : complaint(name, value, `one of ${choices.join(', ')}`);

export function check(ok: unknown, name: string, value: unknown, accepted: string): asserts ok {
  if (!ok) throw new Error(complaint(name, value, accepted));
}

function describe(value: unknown): string {
  let text: string = typeof value;
  try {
    text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? text);
  } catch {
    // A circular value cannot be printed; its type will do.
  }
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** A date that the calendar has, such as `2026-12-25`. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

export function checkObject<T>(name: string, value: T): asserts value is T & Record<string, unknown> {
  check(isObject(value), name, value, 'an object');
}

export function checkWhole(name: string, value: unknown, min: number, max: number): asserts value is number {
  check(isWhole(value, min, max), name, value, `a whole number from ${min} to ${max}`);
}

export function checkOneOf<T>(name: string, value: unknown, choices: readonly T[]): asserts value is T {
  const problem = notOneOf(name, value, choices);
  if (problem) throw new Error(problem);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs `work`, and says where it was if it fails. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${messageOf(cause)}`, { cause });
  }
}
