import { check } from '../../core/check.js';
import type { Parse, Store } from '../../storage/store.js';

export const parseText: Parse<string> = (json) => {
  const text: unknown = JSON.parse(json);
  check(typeof text === 'string', 'it', text, 'text');
  return text;
};

/** Which room of a server a page goes back to when it opens. */
export class LastRoom {
  readonly #name: string;
  readonly #window: Store;
  readonly #browser: Store;

  constructor(server: string, ofWindow: Store, ofBrowser: Store) {
    this.#name = `in-room:${server}`;
    this.#window = ofWindow;
    this.#browser = ofBrowser;
  }

  /** Where this window was, or in a new one the unfinished room in which this browser has a seat. */
  get room(): string | undefined {
    return (
      (this.#window.read(this.#name, parseText) ?? this.#browser.read(this.#name, parseText)) || undefined
    );
  }

  noteIn(id: string, isNeededThere: boolean): void {
    if (this.#window.read(this.#name, parseText) !== id) this.#window.write(this.#name, parseText, id);
    const isNoted = this.#browser.read(this.#name, parseText) === id;
    if (isNoted !== isNeededThere) this.#browser.write(this.#name, parseText, isNeededThere ? id : undefined);
  }

  noteLeft(id: string): void {
    this.noteIn(id, false);
    this.#window.write(this.#name, parseText, '');
  }
}
