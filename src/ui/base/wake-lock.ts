import type { ReactiveController, ReactiveElement } from 'lit';

/** A game in which nothing has happened for this long lets the screen go off. */
const LEFT_ALONE_MS = 20 * 60_000;

/** Keeps the screen on while `activity` gives something, and for a while after that last changed. */
export class WakeLock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #activity: () => object | undefined;
  #seen?: object;
  #idle?: ReturnType<typeof setTimeout>;
  #lock?: Promise<WakeLockSentinel | undefined>;

  /** The browser lets go of a hidden page's lock, so it is asked for again when the page comes back. */
  readonly #onVisibility = () => this.#renew();

  constructor(host: ReactiveElement, activity: () => object | undefined) {
    this.#host = host;
    this.#activity = activity;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener('visibilitychange', this.#onVisibility);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('visibilitychange', this.#onVisibility);
    this.#seen = undefined;
    this.#release();
  }

  hostUpdated(): void {
    const activity = this.#host.isConnected ? this.#activity() : undefined;
    if (activity === this.#seen) return;
    this.#seen = activity;
    this.#renew();
  }

  #renew(): void {
    if (!this.#seen || this.#host.ownerDocument.hidden) return this.#release();
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#release(), LEFT_ALONE_MS);
    this.#lock = (this.#lock ?? Promise.resolve(undefined)).then((held) =>
      held && !held.released ? held : this.#request(),
    );
  }

  async #request(): Promise<WakeLockSentinel | undefined> {
    try {
      return await navigator.wakeLock.request('screen');
    } catch {
      // There is none on plain `http:`, and a browser may refuse on a low battery.
      return undefined;
    }
  }

  #release(): void {
    clearTimeout(this.#idle);
    this.#lock?.then((held) => held?.release()).catch(() => {});
    this.#lock = undefined;
  }
}
