import type { ReactiveController, ReactiveElement } from 'lit';
import { watchSize } from '../base/resizes.js';

/** Keeps the scrolling log in its host at the latest turn. */
export class LogScroller implements ReactiveController {
  readonly #host: ReactiveElement;
  #log?: Element | null;
  #growth?: ResizeObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const log = this.#host.isConnected ? this.#host.shadowRoot?.querySelector('.side .log') : undefined;
    if (log === this.#log) return;
    this.#log = log;
    this.#growth?.disconnect();
    if (log) this.#growth = watchSize(log, () => log.parentElement?.scrollTo(0, log.clientHeight));
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.hostUpdated();
  }
}
