/**
 * Delivers news in the order it happened. A listener may act on the game: the action takes effect at once,
 * and its news waits behind the news already queued.
 */
export class Outbox<Item> {
  readonly #queue: Item[] = [];
  readonly #deliver: (item: Item) => void;
  #delivering = false;

  constructor(deliver: (item: Item) => void) {
    this.#deliver = deliver;
  }

  /** Queued items leave at the next `flush`, or else in a microtask. */
  add(...items: Item[]): void {
    this.#queue.push(...items);
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      while (this.#queue.length) this.#deliver(this.#queue.shift()!);
    } finally {
      this.#delivering = false;
    }
  }
}
