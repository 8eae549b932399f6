import { check, checkOneOf, isList, messageOf } from '../core/check.js';

/** One window's view of a storage that other windows share. Any of it may throw. */
export interface StorageArea {
  get(key: string): string | null;
  /** `null` removes the key. */
  set(key: string, text: string | null): void;
  keys(): string[];
  /** Tells what another window wrote, or with no key that anything may have changed. Returns a way to stop. */
  watch(listener: (key: string | null, text: string | null) => void): () => void;
}

/** Turns stored text into a value, and throws if it cannot. */
export type Parse<T> = (text: string) => T;

export const parseTexts: Parse<string[]> = (text) => {
  const list: unknown = JSON.parse(text);
  check(isList(list) && list.every((item) => typeof item === 'string'), 'a list', list, 'a list of texts');
  return list;
};

export const parseOneOf =
  <Choice extends string>(name: string, choices: readonly Choice[]): Parse<Choice> =>
  (text) => {
    const choice: unknown = JSON.parse(text);
    checkOneOf(name, choice, choices);
    return choice;
  };

/** What a value that was set aside adds to the key of its replacement. */
const SPARE_KEY = /#\d+$/;

const textOf = (value: unknown): string | null => (value === undefined ? null : JSON.stringify(value));

/**
 * Storage that never throws and never destroys. What the area will not take lives in memory. What cannot be
 * read, such as a newer release's save, stays where it is, and its name moves on to a spare key.
 */
export class Store {
  readonly area: StorageArea | undefined;
  readonly prefix: string;
  /** Why the area last refused a write. */
  refusal = '';
  /** Asked to free some space when `size` characters do not fit. Returns whether it did. */
  onFull?: (size: number) => boolean;

  /** Each with the area's text that it hides. Once another window changes that, the area is newer. */
  readonly #memory = new Map<string, { text: string | null; hides: string | null }>();
  /** Reading the same text again gives the very same value. One with no value cannot be read. */
  readonly #parsed = new Map<string, { text: string; value?: unknown }>();
  readonly #problems: string[] = [];

  /** With no area it is all in memory. */
  constructor(storageKey: string, area?: StorageArea) {
    this.prefix = `generala:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '?'))}:`;
    this.area = area;
  }

  read<T>(name: string, parse: Parse<T>): T | undefined {
    return this.#find(name, parse).value;
  }

  /** `undefined` removes the value. Returns false if the area refused, and the value is only in memory. */
  write<T>(name: string, parse: Parse<T>, value: T | undefined, stored: unknown = value): boolean {
    const { key } = this.#find(name, parse);
    const text = textOf(stored);
    while (!this.#put(key, text, value)) {
      if (text && this.onFull?.(text.length)) continue;
      this.#remember(key, text, value);
      return false;
    }
    return true;
  }

  /** Like `write`, but a refusal changes nothing, and no space is made. */
  tryWrite<T>(name: string, parse: Parse<T>, value: T | undefined): boolean {
    return this.#put(this.#find(name, parse).key, textOf(value), value);
  }

  /** The names in use that start so. */
  names(start: string): string[] {
    const keys = [...this.#memory.keys(), ...this.#tryArea((area) => area.keys(), [])];
    const wanted = this.prefix + start;
    return [...new Set(keys.filter((key) => key.startsWith(wanted)).map((key) => this.nameOf(key)))];
  }

  nameOf(key: string): string {
    return key.startsWith(this.prefix) ? key.slice(this.prefix.length).replace(SPARE_KEY, '') : '';
  }

  /** The text under a name's first key, unread. */
  peek(name: string): string | null {
    return this.#get(this.prefix + name);
  }

  /** The characters that a name takes up, key and text, as it was last read or written. */
  sizeOf(name: string): number {
    const key = this.prefix + name;
    return key.length + (this.#parsed.get(key)?.text.length ?? 0);
  }

  /** What was found unreadable since the last call. */
  takeProblems(): string[] {
    return this.#problems.splice(0);
  }

  #put(key: string, text: string | null, value: unknown): boolean {
    try {
      this.area?.set(key, text);
      if (this.area && this.area.get(key) !== text) throw new Error('it forgets what is written');
    } catch (error) {
      this.refusal = messageOf(error);
      if (text !== null || this.#inArea(key) !== null) return false;
    }
    this.#remember(key, text, value);
    return true;
  }

  #remember(key: string, text: string | null, value: unknown): void {
    if (text === null) this.#parsed.delete(key);
    else this.#parsed.set(key, { text, value });
    const hides = this.#inArea(key);
    if (hides === text) this.#memory.delete(key);
    else this.#memory.set(key, { text, hides });
  }

  #tryArea<T>(use: (area: StorageArea) => T, fallback: T): T {
    try {
      return this.area ? use(this.area) : fallback;
    } catch {
      return fallback;
    }
  }

  #inArea(key: string): string | null {
    return this.#tryArea((area) => area.get(key) || null, null);
  }

  #get(key: string): string | null {
    const text = this.#inArea(key);
    const unsaved = this.#memory.get(key);
    return unsaved?.hides === text ? unsaved.text : text;
  }

  #find<T>(name: string, parse: Parse<T>): { key: string; value?: T } {
    for (let place = 1; ; place++) {
      const key = this.prefix + name + (place > 1 ? `#${place}` : '');
      const text = this.#get(key);
      if (text === null) return { key };
      if (this.#parsed.get(key)?.text !== text) this.#parse(key, text, parse);
      const { value } = this.#parsed.get(key)!;
      if (value !== undefined) return { key, value: value as T };
    }
  }

  #parse(key: string, text: string, parse: Parse<unknown>): void {
    try {
      this.#parsed.set(key, { text, value: parse(text) });
    } catch (error) {
      this.#parsed.set(key, { text });
      this.#problems.push(`the stored ${key} cannot be read and was set aside: ${messageOf(error)}`);
    }
  }
}
