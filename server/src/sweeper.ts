import { setTimeout as sleep } from 'node:timers/promises';
import { logError } from './log.js';

/** Together they allow a hundred a second, and leave most of the server's time to requests. */
const BATCH = 25;
const BATCH_PAUSE_MS = 250;

/** Runs work that no request waits for: at the start, at intervals and when asked, but never twice at once. */
export class Sweeper {
  readonly #doing: string;
  readonly #interval: number;
  readonly #work: () => Promise<void>;
  #timer?: NodeJS.Timeout;
  #isRunning = false;
  #isDue = false;
  #isFailing = false;

  /** `doing` stands before an error in the log. Work that fails is left to the next run. */
  constructor(doing: string, interval: number, work: () => Promise<void>) {
    this.#doing = doing;
    this.#interval = interval;
    this.#work = work;
  }

  /** For a queue. `work` takes at most `limit` items and says how many, and is repeated while there may be more. */
  static ofQueue(doing: string, interval: number, work: (limit: number) => Promise<number>): Sweeper {
    const sweeper: Sweeper = new Sweeper(doing, interval, async () => {
      while (sweeper.#timer && (await work(BATCH)) === BATCH) await sleep(BATCH_PAUSE_MS);
    });
    return sweeper;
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
      try {
        await this.#work();
        this.#isFailing = false;
      } catch (error) {
        // An outage is logged when it begins, not at each run.
        if (this.#timer && !this.#isFailing) logError(this.#doing, error);
        this.#isFailing = true;
      }
    }
    this.#isRunning = false;
  }
}
