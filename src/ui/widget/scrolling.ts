import type { ReactiveController, ReactiveElement } from 'lit';
import { watchSize } from '../base/resizes.js';

/** The one dialog shows many panels, and each keeps its own place. A log keeps to its latest turn. */
export class Scrolling implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #places = new Map<string, number>();
  #shown?: string;
  #log?: Element | null;
  #growth?: ResizeObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get #body(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('dialog .body');
  }

  hostUpdate(): void {
    if (this.#shown) this.#places.set(this.#shown, this.#body!.scrollTop);
  }

  hostUpdated(): void {
    const body = this.#body;
    const key = body?.dataset.key;
    if (key && key !== this.#shown)
      body.scrollTop = key === 'log' ? body.scrollHeight : (this.#places.get(key) ?? 0);
    this.#shown = key;
    this.#followLog();
  }

  hostConnected(): void {
    this.#followLog();
  }

  hostDisconnected(): void {
    this.#growth?.disconnect();
    this.#log = undefined;
  }

  #followLog(): void {
    const log = this.#host.isConnected ? this.#host.renderRoot.querySelector('.side .log') : undefined;
    if (log === this.#log) return;
    this.#log = log;
    this.#growth?.disconnect();
    if (log) this.#growth = watchSize(log, () => log.parentElement?.scrollTo(0, log.clientHeight));
  }
}
