import { logError } from '../log.js';

const PERIOD_MS = 3_600_000;
const MOST_IN_A_PERIOD = 20;

/** Tells the operator of what may be a wrong setting. Strangers can cause it too, so they must not fill the log. */
export class Warnings {
  readonly #doing: string;
  readonly #logged = new Set<string>();

  constructor(doing: string) {
    this.#doing = doing;
    setInterval(() => this.#logged.clear(), PERIOD_MS).unref();
  }

  log(cause: string): void {
    if (this.#logged.has(cause) || this.#logged.size === MOST_IN_A_PERIOD) return;
    this.#logged.add(cause);
    logError(this.#doing, cause);
  }
}
