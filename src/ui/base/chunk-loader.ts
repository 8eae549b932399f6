import type { ReactiveController, ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import type { Chunk } from './chunk.js';
import { reportOnce } from './events.js';

type Want = () => Chunk | false | undefined;

/** Loads the chunks that its host wants and lacks, and updates the host when one arrives or fails to. */
export class ChunkLoader implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #wants = new Set<Want>();
  /** Each is tried again only after a press, and is forgotten at an update that does not want it. */
  #failed: Chunk[] = [];
  /** The press itself, since both its button and the host may hear it. */
  #lastRetry?: Event;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    // Whatever is pressed may be what needs the missing chunk, so no button is ever dead.
    host.addEventListener('click', this.retry);
  }

  get hasFailed(): boolean {
    return this.#missing().some((chunk) => this.#failed.includes(chunk));
  }

  /** `want` is asked at each update. Returns a way to stop asking. */
  add(want: Want): () => void {
    this.#wants.add(want);
    return () => void this.#wants.delete(want);
  }

  /** Settles when what is wanted now has arrived or failed. Undefined if there is nothing to wait for. */
  load(): Promise<unknown> | undefined {
    const missing = this.#missing();
    this.#failed = this.#failed.filter((chunk) => missing.includes(chunk));
    const loads = missing.filter((chunk) => !this.#failed.includes(chunk)).map(this.#try);
    return loads.length ? Promise.all(loads) : undefined;
  }

  readonly retry = (press: Event): void => {
    if (!this.#failed.length) return;
    this.#lastRetry = press;
    for (const chunk of this.#missing()) void this.#try(chunk);
  };

  /** After the update, because what is wanted follows from what the other controllers decide in it. */
  hostUpdated(): void {
    queueMicrotask(() => void this.load());
  }

  #missing(): Chunk[] {
    return [...this.#wants].flatMap((want) => want() || []).filter((chunk) => !chunk.module);
  }

  readonly #try = async (chunk: Chunk): Promise<void> => {
    const retryBefore = this.#lastRetry;
    try {
      await chunk.load();
    } catch (error) {
      // The network may have come back between this request and a later press.
      if (this.#lastRetry !== retryBefore) return this.#try(chunk);
      // Chunks fail together, for one cause.
      if (!this.hasFailed) reportOnce(this.#host, messageOf(error));
      this.#failed.push(chunk);
    }
    this.#host.requestUpdate();
  };
}
