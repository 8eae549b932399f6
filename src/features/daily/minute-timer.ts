import type { ReactiveController, ReactiveElement } from 'lit';

const MINUTE_MS = 60_000;

/** Updates its host on every minute while `isWanted`, and whenever the page comes back from sleep. */
export class MinuteTimer implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isWanted: () => boolean;
  #timer?: ReturnType<typeof setTimeout>;

  readonly #tick = () => {
    if (this.#isWanted()) this.#host.requestUpdate();
  };

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    this.#host = host;
    this.#isWanted = isWanted;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener('visibilitychange', this.#tick);
    this.#tick();
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('visibilitychange', this.#tick);
    clearTimeout(this.#timer);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    if (!this.#host.isConnected || !this.#isWanted()) return;
    this.#timer = setTimeout(this.#tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  }
}
