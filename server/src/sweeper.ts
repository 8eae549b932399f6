import { logError } from './log.js';

/** Runs work that no request waits for: at the start, at intervals and when asked, but never twice at once. */
export class Sweeper {
  readonly #doing: string;
  readonly #interval: number;
  readonly #work: () => Promise<void>;
  #timer?: NodeJS.Timeout;
  #isRunning = false;
  #isDue = false;

  /** `doing` stands before an error in the log. Work that fails is left to the next run. */
  constructor(doing: string, interval: number, work: () => Promise<void>) {
    this.#doing = doing;
    this.#interval = interval;
    this.#work = work;
  }

  start(): void {
    this.#timer = setInterval(() => this.run(), this.#interval);
    this.run();
  }

  run(): void {
    this.#isDue = true;
    if (!this.#isRunning) void this.#runWhileDue();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #runWhileDue(): Promise<void> {
    this.#isRunning = true;
    while (this.#isDue && this.#timer) {
      this.#isDue = false;
      await this.#work().catch((error) => this.#timer && logError(this.#doing, error));
    }
    this.#isRunning = false;
  }
}
