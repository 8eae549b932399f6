import type { Day } from '../../../src/core/days/day.js';
import type { Played } from '../game/play.js';
import { parseState, stateJson } from '../game/state-json.js';
import { lockPlayer } from '../players/player.js';
import { findingInBatches } from '../store/batches.js';
import type { Queries } from '../store/database.js';
import type { Store } from '../store/store.js';
import { countTries } from './spreads.js';

export interface StoredTry extends Played {
  day: Day;
  playerId: string;
  version: number;
}

const keyOf = (day: Day, playerId: string): string => `${day} ${playerId}`;

const stateOf = ({ day, playerId, status, record }: StoredTry): string =>
  stateJson(keyOf(day, playerId), { status, record });

/**
 * A day, as a subquery. PostgreSQL's statistics are older than today, so given the date itself it expects one try,
 * and reads all of that day's to find a few.
 */
const dayNamed = (db: Queries, day: Day) =>
  db.selectFrom('generala_days').select('day').where('day', '=', day);

const ifOpen = (db: Queries, day: Day) => dayNamed(db, day).where('is_closed', '=', 0);

/** The compare-and-set. It asks the database whether the day is open, as another server may have closed it. */
async function replace(db: Queries, moved: StoredTry): Promise<boolean> {
  const { day, playerId, version } = moved;
  const { numUpdatedRows } = await db
    .updateTable('generala_try_records')
    .set({ version, state: stateOf(moved) })
    .where('day', '=', ifOpen(db, day))
    .where('player_id', '=', playerId)
    .where('version', '=', version - 1)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Tries in the database. A change returns false, and changes nothing, if another came first or the day has closed. */
export class TryStore {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async find(day: Day, playerId: string): Promise<StoredTry | undefined> {
    const key = keyOf(day, playerId);
    const row = await this.#find(key);
    return row && { ...parseState<Played>(key, row.state), day, playerId, version: row.version };
  }

  async isOpen(day: Day): Promise<boolean> {
    return Boolean(await this.#store.read((db) => ifOpen(db, day).executeTakeFirst()));
  }

  begin(begun: StoredTry): Promise<boolean> {
    const { day, playerId, version } = begun;
    return this.#store.transact(async (db) => {
      await lockPlayer(db, playerId);
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('generala_tries')
        .columns(['day', 'player_id'])
        .expression(ifOpen(db, day).select((is) => is.val(playerId).as('player_id')))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!numInsertedOrUpdatedRows) return false;
      const row = { day, player_id: playerId, version, begun_at: Date.now(), state: stateOf(begun) };
      await db.insertInto('generala_try_records').values(row).execute();
      return true;
    });
  }

  replace(moved: StoredTry): Promise<boolean> {
    return this.#store.write((db) => replace(db, moved));
  }

  finish(finished: StoredTry, total: number, givenAway: number): Promise<boolean> {
    const { day, playerId } = finished;
    return this.#store.transact(async (db) => {
      const { isHidden } = await lockPlayer(db, playerId);
      if (!(await replace(db, finished))) return false;
      await db
        .updateTable('generala_tries')
        .set({ total, given_away: givenAway, finished_at: Date.now() })
        .where('player_id', '=', playerId)
        .where('day', '=', day)
        .execute();
      if (!isHidden) await countTries(db, playerId, 1, day);
      return true;
    });
  }

  /** Nearly every batch is of one day. */
  readonly #find = findingInBatches(
    async (keys) => {
      const pairs = keys.map((key) => key.split(' '));
      const ofDays = [...new Set(pairs.map(([day]) => day))].map((day) => {
        const ids = pairs.filter(([each]) => each === day).map(([, id]) => id);
        return this.#store.read((db) =>
          db
            .selectFrom('generala_try_records')
            .select(['day', 'player_id', 'version', 'state'])
            .where('day', '=', dayNamed(db, day))
            .where('player_id', 'in', ids)
            .execute(),
        );
      });
      return (await Promise.all(ofDays)).flat();
    },
    (row) => keyOf(row.day, row.player_id),
  );
}
