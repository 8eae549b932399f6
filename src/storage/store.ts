import { messageOf } from '../core/check.js';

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

/** What a value that was set aside adds to the key of its stand-in. */
const SPARE_KEY = /#\d+$/;

/**
 * Storage that never throws and never destroys. What the disk will not take lives in memory. What cannot be
 * read, such as a newer release's save, stays where it is, and its name moves on to a spare key.
 */
export class Store {
  readonly area: StorageArea | undefined;
  readonly prefix: string;
  /** Why the disk last refused a write. */
  refusal = '';

  /** Each with the disk's text that it hides. Once another window changes that, the disk is newer. */
  readonly #memory = new Map<string, { text: string | null; hides: string | null }>();
  /** Reading the same text again gives the very same value. One with no value cannot be read. */
  readonly #parsed = new Map<string, { text: string; value?: unknown }>();
  readonly #problems: string[] = [];

  /** With no disk it is all in memory. */
  constructor(storageKey: string, area?: StorageArea) {
    this.prefix = `generala:${encodeURIComponent(storageKey.replace(/\p{Cs}/gu, '?'))}:`;
    this.area = area;
  }

  read<T>(name: string, parse: Parse<T>): T | undefined {
    return this.#find(name, parse).value;
  }

  /** `undefined` removes the value. Returns false if there is a disk and it refused. */
  write<T>(name: string, parse: Parse<T>, value: T | undefined, stored: unknown = value): boolean {
    const { key } = this.#find(name, parse);
    const text = value === undefined ? null : JSON.stringify(stored);
    if (text === null) this.#parsed.delete(key);
    else this.#parsed.set(key, { text, value });
    try {
      this.area?.set(key, text);
      if (this.area && this.area.get(key) !== text) throw new Error('it forgets what is written');
    } catch (error) {
      this.refusal = messageOf(error);
    }
    const hides = this.#inArea(key);
    if (hides === text) this.#memory.delete(key);
    else this.#memory.set(key, { text, hides });
    return hides === text || !this.area;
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
