/**
 * Delivers news in the order it happened. A listener may act on the game: the action takes effect at once,
 * and its news waits behind the news already queued.
 */
export class NewsQueue<Item> {
  readonly #queue: Item[] = [];
  readonly #listeners = new Set<(item: Item) => void>();
  #isHeld = false;

  /** Returns a way to stop listening. */
  subscribe(listener: (item: Item) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The item leaves when the work in hand is done, or else in a microtask. */
  add(item: Item): void {
    this.#queue.push(item);
    if (!this.#isHeld) this.#deliverSoon();
  }

  /** Does `work`, and then delivers all that is queued. */
  after<Result>(work: () => Result): Result {
    if (this.#isHeld) return work();
    this.#isHeld = true;
    try {
      const result = work();
      while (this.#queue.length) this.#deliver(this.#queue.shift()!);
      return result;
    } finally {
      this.#isHeld = false;
      // A listener that throws does not cost the others their news.
      if (this.#queue.length) this.#deliverSoon();
    }
  }

  #deliver(item: Item): void {
    for (const listener of this.#listeners) listener(item);
  }

  #deliverSoon(): void {
    queueMicrotask(() => this.after(() => {}));
  }
}
