// A day's count of each total changes in the same transaction as its tries, so a ranking never has to count them.
import { sql } from 'kysely';
import type { Day } from '../../../src/core/days/day.js';
import type { Ranking } from '../../../src/core/protocol/daily.js';
import type { Queries } from '../store/database.js';

/** Adds a player's finished tries to their days' counts, or with -1 takes them out: all, or that of one day. */
export async function countTries(db: Queries, playerId: string, change: 1 | -1, day?: Day): Promise<void> {
  const finished = db
    .selectFrom('generala_tries')
    .select(['day', 'total', sql.lit(change).as('players')])
    .where('player_id', '=', playerId)
    .where('total', 'is not', null);
  await db
    .insertInto('generala_spreads')
    .columns(['day', 'total', 'players'])
    // Transactions that lock the counts in one order do not deadlock.
    .expression(day ? finished.where('day', '=', day) : finished.orderBy('day'))
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'total'])
        .doUpdateSet({ players: sql`generala_spreads.players + excluded.players` }),
    )
    .execute();
}

export const spreadOf = (db: Queries, day: Day): Promise<Ranking['spread']> =>
  db
    .selectFrom('generala_spreads')
    .select(['total', 'players as count'])
    .where('day', '=', day)
    .where('players', '>', 0)
    .orderBy('total')
    .execute();

export const playersIn = (spread: Ranking['spread']): number =>
  spread.reduce((sum, { count }) => sum + count, 0);
