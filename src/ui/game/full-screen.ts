import type { ReactiveElement } from 'lit';

/** The host alone on the screen, where the browser and the page allow it. */
export class FullScreen {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  /** Undefined where there is no full screen to be had. */
  get isOn(): boolean | undefined {
    return this.#host.ownerDocument.fullscreenEnabled ? this.#host.matches(':fullscreen') : undefined;
  }

  toggle(): void {
    const change = this.isOn ? this.#host.ownerDocument.exitFullscreen() : this.#host.requestFullscreen();
    // A browser that refuses leaves the game where it was, which is answer enough.
    change.catch(() => {});
  }
}
