import { messageOf } from '../rules/check.js';

/** Turns stored text into a value, and throws if it cannot. */
export type Parse<T> = (text: string) => T;

/**
 * `localStorage` that never throws and never destroys. What cannot be written there lives in memory. What
 * cannot be read, such as a newer release's save, stays where it is, and its name moves on to the next key.
 */
export class Store {
  readonly #prefix: string;
  readonly #persist: boolean;
  readonly #report: (message: string) => void;
  readonly #memory = new Map<string, string | null>();
  /** The last value under each key. Reading the same text again gives the very same value. */
  readonly #parsed = new Map<string, { text: string; value: unknown }>();

  constructor(storageKey: string, persist: boolean, report: (message: string) => void) {
    this.#prefix = `generala:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '?'))}:`;
    this.#persist = persist;
    this.#report = report;
  }

  read<T>(name: string, parse: Parse<T>): T | undefined {
    return this.#find(name, parse).value;
  }

  /** `undefined` removes the value. */
  write<T>(name: string, parse: Parse<T>, value: T | undefined): void {
    const { key } = this.#find(name, parse);
    const text = value === undefined ? null : JSON.stringify(value);
    if (text === null) this.#parsed.delete(key);
    else this.#parsed.set(key, { text, value });
    this.#memory.set(key, text);
    if (!this.#persist) return;
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      if (localStorage.getItem(key) === text) this.#memory.delete(key);
    } catch {
      // Denied or full: the copy in memory serves until the page is left.
    }
  }

  #get(key: string): string | null {
    if (this.#memory.has(key)) return this.#memory.get(key)!;
    try {
      return (this.#persist && localStorage.getItem(key)) || null;
    } catch {
      return null;
    }
  }

  #find<T>(name: string, parse: Parse<T>): { key: string; value?: T } {
    for (let slot = 1; ; slot++) {
      const key = this.#prefix + name + (slot > 1 ? `#${slot}` : '');
      const text = this.#get(key);
      if (text === null) return { key };
      try {
        if (this.#parsed.get(key)?.text !== text) this.#parsed.set(key, { text, value: parse(text) });
        return { key, value: this.#parsed.get(key)!.value as T };
      } catch (error) {
        this.#report(`the stored ${key} cannot be read and was set aside: ${messageOf(error)}`);
      }
    }
  }
}
