import { randomBytes } from 'node:crypto';
import { codeOf, type Database } from './database.js';

/** How long a trial write is believed, when it worked and when something has failed since it began. */
const WELL_MS = 30_000;
const DOUBT_MS = 1000;
/** On a full disk one write may find a gap where the next does not, so a trial that works proves little. */
const FULL_MS = 10_000;
/** About a long game. It is random, so that PostgreSQL cannot compress it. */
const TRIAL_BYTES = 16_384;

const isDiskFull = (error: unknown): boolean => ['SQLITE_FULL', '53100'].includes(codeOf(error));

/** Whether a database takes writes, as the real ones tell and a rare trial. */
export class WriteHealth {
  readonly #database: Database;
  #trial = Promise.resolve();
  #triedAt = -Infinity;
  #isInDoubt = false;
  #full?: { error: unknown; at: number };

  constructor(database: Database) {
    this.#database = database;
  }

  noteFailure(error: unknown): void {
    this.#isInDoubt = true;
    if (isDiskFull(error)) this.#full = { error, at: performance.now() };
  }

  /** Rejects with the database's error. */
  async check(): Promise<void> {
    const now = performance.now();
    if (this.#full && now - this.#full.at < FULL_MS) throw this.#full.error;
    if (now - this.#triedAt > (this.#isInDoubt ? DOUBT_MS : WELL_MS)) {
      this.#triedAt = now;
      this.#isInDoubt = false;
      this.#trial = this.#tryWriting();
    }
    await this.#trial;
  }

  async #tryWriting(): Promise<void> {
    const filler = randomBytes(TRIAL_BYTES / 2).toString('hex');
    try {
      await this.#database.write((queries) =>
        queries
          .insertInto('generala_health')
          .values({ id: 1, filler })
          .onConflict((conflict) => conflict.column('id').doUpdateSet({ filler }))
          .execute(),
      );
    } catch (error) {
      this.noteFailure(error);
      throw error;
    }
  }
}
