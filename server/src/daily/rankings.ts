import { LRUCache } from 'lru-cache';
import type { Day } from '../../../src/core/days/day.js';
import type { Ranking, RankingRow } from '../../../src/core/protocol/daily.js';
import type { Player } from '../players/player.js';
import type { Solver } from '../solver/solver.js';
import { findingInBatches } from '../store/batches.js';
import type { Queries } from '../store/database.js';
import type { Store } from '../store/store.js';
import type { StoredDay } from './day.js';
import { playersIn, spreadOf } from './spreads.js';

const TOP = 10;

type Result = Omit<RankingRow, 'rank'>;

/** In the order of the index `generala_tries_by_rank`, so that it reads no further than it must. */
const topOf = (db: Queries, day: Day): Promise<Result[]> =>
  db
    .selectFrom('generala_tries')
    .innerJoin('generala_players', 'id', 'player_id')
    .select(['id', 'name', 'total', 'given_away as givenAway'])
    .where('day', '=', day)
    .where('finished_at', 'is not', null)
    .where('is_hidden', '=', 0)
    .orderBy('total', 'desc')
    .orderBy('given_away')
    .orderBy('finished_at')
    .limit(TOP)
    .$narrowType<{ total: number; givenAway: number }>()
    .execute();

async function resultOf(db: Queries, day: Day, { id, name }: Player): Promise<Result | undefined> {
  const row = await db
    .selectFrom('generala_tries')
    .select(['total', 'given_away'])
    .where('player_id', '=', id)
    .where('day', '=', day)
    .executeTakeFirst();
  return row && row.total !== null ? { id, name, total: row.total, givenAway: row.given_away! } : undefined;
}

/** A ranking reads ten results, the asker's own and a count for each total, however many have played. */
export class Rankings {
  readonly #store: Store;
  readonly #solver: Solver;

  constructor(store: Store, solver: Solver) {
    this.#store = store;
    this.#solver = solver;
  }

  async of(day: StoredDay, asker: Player | undefined): Promise<Ranking> {
    // The asker's result is read first, so that the counts have it.
    const own = asker && (await this.#store.read((db) => resultOf(db, day.day, asker)));
    const { top, spread } = (await this.#findPublic(day.day))!;
    const rankOf = (result: Result) => 1 + playersIn(spread.filter(({ total }) => total > result.total));
    return {
      players: playersIn(spread),
      top: top.map((result) => ({ rank: rankOf(result), ...result })),
      spread,
      you: own ? { rank: rankOf(own), ...own } : null,
      // It would tell whoever is still playing how good the dice are.
      expertTotal: own
        ? (day.expertTotal ?? (await this.#expertTotals.forceFetch(day.commitment, { context: day })))
        : null,
    };
  }

  readonly #findPublic = findingInBatches(
    (days) =>
      this.#store.read((db) =>
        Promise.all(
          days.map(async (day) => ({ day, top: await topOf(db, day), spread: await spreadOf(db, day) })),
        ),
      ),
    ({ day }) => day,
  );

  /** The first to finish share one game of the expert's, and later ones find its total in the day's row. */
  readonly #expertTotals = new LRUCache<string, number, StoredDay>({
    max: 16,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { day, rules, secret } }) => {
      const total = await this.#solver.ask('expertTotal', rules, secret);
      await this.#store.write((db) =>
        db.updateTable('generala_days').set({ expert_total: total }).where('day', '=', day).execute(),
      );
      return total;
    },
  });
}
