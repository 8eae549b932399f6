/** Sliced work that runs once at a time, and can be stopped and begun again. After a failure it stays stopped. */
export class Job {
  readonly #onError: (error: unknown) => void;
  #running?: AbortController;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  start(work: (signal: AbortSignal) => Promise<void>): void {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    work(signal).then(
      () => {
        if (!signal.aborted) this.#running = undefined;
      },
      (error: unknown) => {
        if (!signal.aborted) this.#onError(error);
      },
    );
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }
}
