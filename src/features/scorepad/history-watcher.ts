import type { ReactiveController, ReactiveElement } from 'lit';
import type { Store } from '../../storage/store.js';

/** Draws the host again when another window changes the history, which the tally and Undo go by. */
export class HistoryWatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #currentStore: () => Store;
  #watched?: { store: Store; stop?: () => void };

  constructor(host: ReactiveElement, currentStore: () => Store) {
    this.#host = host;
    this.#currentStore = currentStore;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const store = this.#currentStore();
    if (store === this.#watched?.store || !this.#host.isConnected) return;
    this.#watched?.stop?.();
    const stop = store.area?.watch((key) => {
      if (key === null || store.nameOf(key).startsWith('history:')) this.#host.requestUpdate();
    });
    this.#watched = { store, stop };
  }

  hostDisconnected(): void {
    this.#watched?.stop?.();
    this.#watched = undefined;
  }
}
