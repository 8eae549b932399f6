import type { ReactiveController } from 'lit';
import { messageOf } from '../../rules/check.js';
import type { SettingsElement } from '../base/setting.js';

/** One piece of slow reckoning for a view. It stops when it is no longer wanted or the element is removed. */
export class Thought<Value> implements ReactiveController {
  readonly #host: SettingsElement;
  #current?: { subject: object; stop: AbortController; value?: Value };

  constructor(host: SettingsElement) {
    this.#host = host;
    host.addController(this);
  }

  /** What `work` made of `subject`, or undefined until it is ready; the host then updates. */
  about(subject: object, work: (signal: AbortSignal) => Promise<Value>): Value | undefined {
    if (this.#current?.subject === subject) return this.#current.value;
    this.forget();
    if (!this.#host.isConnected) return undefined;
    const stop = new AbortController();
    const current = (this.#current = { subject, stop, value: undefined as Value | undefined });
    work(stop.signal).then(
      (value) => {
        current.value = value;
        this.#host.requestUpdate();
      },
      (error: unknown) => stop.signal.aborted || this.#host.reportOnce(messageOf(error)),
    );
    return undefined;
  }

  forget(): void {
    this.#current?.stop.abort();
    this.#current = undefined;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.#current?.value === undefined) this.forget();
  }
}
