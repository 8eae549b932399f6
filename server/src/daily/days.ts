import { LRUCache } from 'lru-cache';
import { isDay } from '../../../src/core/check.js';
import type { Day } from '../../../src/core/days/day.js';
import { refuseUnless } from '../refusal.js';
import type { Settings } from '../settings.js';
import { inBatches } from '../store/batches.js';
import type { Store } from '../store/store.js';
import { Sweeper } from '../sweeper.js';
import { closeDueDays, removeWhatIsPast } from './closing.js';
import { closingTimeOf, dayAfter, dayOf, type StoredDay } from './day.js';

/** Every move needs its day, so a row is cached for this long. A move's own statement checks that it is open. */
const CACHED_MS = 1000;
const SWEEP_MS = 60_000;

/** The days of the ranked game. Each is added when it is first needed, and closed by whoever first finds it due. */
export class Days {
  readonly sweeper: Sweeper;
  readonly #store: Store;
  readonly #settings: Settings['daily'];
  /** By date, and by `today`. */
  readonly #lately = new LRUCache<string, StoredDay>({ max: 16, ttl: CACHED_MS });

  constructor(store: Store, settings: Settings['daily']) {
    this.#store = store;
    this.#settings = settings;
    this.sweeper = new Sweeper('closing days', SWEEP_MS, async () => {
      await closeDueDays(store);
      await removeWhatIsPast(store);
    });
  }

  /** The newest day. Once any server has begun one, it has begun for all. */
  async today(): Promise<StoredDay> {
    const known = this.#lately.get('today');
    return known && Date.now() < known.endsAt ? known : this.#readToday();
  }

  /** Unlike `today`, it begins no day, so the first is still that of the first player. */
  async todayIfBegun(): Promise<StoredDay | undefined> {
    const last = await this.#readNewest();
    return last && Date.now() < last.endsAt ? last : undefined;
  }

  /** By a date or `today`, as an address has it. */
  async named(name: string): Promise<StoredDay> {
    refuseUnless(name === 'today' || isDay(name), 'no_day', 'a day is "today" or a date such as 2026-12-25');
    const today = await this.today();
    if (name === 'today' || name === today.day) return today;
    const day = this.#lately.get(name) ?? (await this.#read(name));
    refuseUnless(
      day,
      'no_day',
      name > today.day ? 'that day is yet to come' : 'nothing was dealt on that day',
    );
    if (day.isClosed || Date.now() < closingTimeOf(day)) return day;
    await this.#closeDue();
    return (await this.#read(name))!;
  }

  async #read(day: Day): Promise<StoredDay | undefined> {
    const row = await this.#store.read((db) =>
      db.selectFrom('generala_days').selectAll().where('day', '=', day).executeTakeFirst(),
    );
    return row && this.#remember(day, dayOf(row));
  }

  async #readNewest(): Promise<StoredDay | undefined> {
    const row = await this.#store.read((db) =>
      db.selectFrom('generala_days').selectAll().orderBy('day', 'desc').limit(1).executeTakeFirst(),
    );
    return row && dayOf(row);
  }

  readonly #readToday = sharingOneRun(async () => {
    for (;;) {
      const [last, now] = [await this.#readNewest(), Date.now()];
      if (last && now < last.endsAt) return this.#remember('today', last);
      const next = dayAfter(last, now, this.#settings);
      await this.#store.write((db) =>
        db
          .insertInto('generala_days')
          .values(next)
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
    }
  });

  readonly #closeDue = sharingOneRun(async () => {
    if (await closeDueDays(this.#store)) this.sweeper.run();
  });

  #remember(name: string, day: StoredDay): StoredDay {
    this.#lately.set(name, day);
    return day;
  }
}

/** The requests that come at one moment share one run of `work`. */
function sharingOneRun<Result>(work: () => Promise<Result>): () => Promise<Result> {
  return inBatches<void, Result>(async (calls) => Array<Result>(calls.length).fill(await work()));
}
