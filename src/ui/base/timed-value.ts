import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A value that is shown for a while. It leaves no timer behind when its host leaves the page. */
export class TimedValue<Value> implements ReactiveController {
  value: Value | undefined;

  readonly #host: ReactiveControllerHost;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  show(value: Value, milliseconds: number): void {
    this.clear();
    this.value = value;
    this.#timer = setTimeout(() => this.clear(), milliseconds);
    this.#host.requestUpdate();
  }

  clear(): void {
    clearTimeout(this.#timer);
    if (this.value !== undefined) this.#host.requestUpdate();
    this.value = undefined;
  }

  hostDisconnected(): void {
    this.clear();
  }
}
