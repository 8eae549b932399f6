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

  /** `onTimeUp` is not called if the value is cleared or replaced before that. */
  show(value: Value, milliseconds: number, onTimeUp?: () => void): void {
    this.clear();
    this.value = value;
    this.#timer = setTimeout(() => {
      this.clear();
      onTimeUp?.();
    }, milliseconds);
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
