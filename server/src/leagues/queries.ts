import type { Day } from '../../../src/core/days/day.js';
import type { OwnLeague } from '../../../src/core/protocol/league.js';
import type { Queries } from '../store/database.js';
import type { LeagueRow } from './tables.js';

export const findLeague = (db: Queries, id: string): Promise<LeagueRow | undefined> =>
  db.selectFrom('generala_leagues').selectAll().where('id', '=', id).executeTakeFirst();

/** Its members cannot then change until the transaction ends. A player is locked before any league. */
export const lockLeague = (
  db: Queries,
  column: 'id' | 'key',
  value: string,
): Promise<LeagueRow | undefined> =>
  db
    .updateTable('generala_leagues')
    .set((is) => ({ joins: is.ref('joins') }))
    .where(column, '=', value)
    .returningAll()
    .executeTakeFirst();

export const updateLeague = (db: Queries, key: string, change: Partial<LeagueRow>): Promise<LeagueRow> =>
  db
    .updateTable('generala_leagues')
    .set(change)
    .where('key', '=', key)
    .returningAll()
    .executeTakeFirstOrThrow();

/** In the order of joining, so the founder is the first. */
export const membersOf = (db: Queries, key: string) =>
  db
    .selectFrom('generala_league_members')
    .select(['number', 'name', 'player_id as playerId', 'joined_on as joinedOn'])
    .where('league_key', '=', key)
    .orderBy('number')
    .execute();

export const leaguesOf = (db: Queries, playerId: string): Promise<OwnLeague[]> =>
  db
    .selectFrom('generala_league_members as member')
    .innerJoin('generala_leagues as league', 'key', 'league_key')
    .select(['id', 'key', 'league.name', 'member.name as memberName'])
    .where('player_id', '=', playerId)
    .orderBy('joined_at', 'desc')
    .orderBy('key')
    .execute();

/** Of the members' finished tries. */
export const totalsSince = (db: Queries, key: string, day: Day) =>
  db
    .selectFrom('generala_league_members as member')
    .innerJoin('generala_tries as try', 'try.player_id', 'member.player_id')
    .select(['number', 'day', 'total'])
    .where('league_key', '=', key)
    .where('day', '>=', day)
    .where('finished_at', 'is not', null)
    .$narrowType<{ total: number }>()
    .execute();

export async function updateMember(
  db: Queries,
  key: string,
  number: number,
  change: { name: string } | { player_id: string },
): Promise<void> {
  await db
    .updateTable('generala_league_members')
    .set(change)
    .where('league_key', '=', key)
    .where('number', '=', number)
    .execute();
}

/** The league must be locked. It ends with its last member. */
export async function removeMember(db: Queries, key: string, number: number): Promise<void> {
  await db
    .deleteFrom('generala_league_members')
    .where('league_key', '=', key)
    .where('number', '=', number)
    .execute();
  const members = db.selectFrom('generala_league_members').select('number').where('league_key', '=', key);
  await db
    .deleteFrom('generala_leagues')
    .where('key', '=', key)
    .where((is) => is.not(is.exists(members)))
    .execute();
}
