// Which seats are a player's.
import { sql } from 'kysely';
import { MOST_SLOW_GAMES } from '../../../src/core/protocol/slow.js';
import { lockIfThere, lockPlayer } from '../players/player.js';
import { refuseUnless } from '../refusal.js';
import { sha256 } from '../secrets.js';
import type { Queries } from '../store/database.js';
import { LIFETIME_MS, type StoredRoom } from './stored-room.js';
import type { SeatRow } from './tables.js';

const MOST_LISTED = 100;

const IS_SLOW_AND_UNFINISHED = sql<boolean>`(is_slow = 1 and state not like '{"status":"over"%')`;

const roomsOf = (db: Queries, playerId: string) =>
  db
    .selectFrom('generala_seats')
    .innerJoin('generala_rooms', 'id', 'room_id')
    .select('id')
    .where('player_id', '=', playerId)
    .where('moved_at', '>', Date.now() - LIFETIME_MS);

/** Slow games under way, so that no number of live ones hides one, and then by the latest move. */
export async function roomIdsOf(db: Queries, playerId: string): Promise<string[]> {
  const rows = await roomsOf(db, playerId)
    .orderBy(IS_SLOW_AND_UNFINISHED, 'desc')
    .orderBy('moved_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return [...new Set(rows.map(({ id }) => id))];
}

/** Or -1. Hashes are compared, so the time that it takes tells nothing of a token. */
export function seatOfToken({ holders, owners }: StoredRoom, token: string): number {
  const hash = sha256(token);
  const seat = holders.findIndex(({ tokenHash }) => tokenHash === hash);
  const isRevoked = seat >= 0 && owners[holders[seat].key]?.isTokenRevoked;
  refuseUnless(
    !isRevoked,
    'signed_out',
    "the seat's player has signed devices out, so only their own token works",
  );
  return seat;
}

export const seatOfPlayer = ({ holders, owners }: StoredRoom, playerId: string | undefined): number =>
  holders.findIndex(({ key }) => playerId && owners[key]?.playerId === playerId);

/** In a transaction. It leaves a seat that has an owner as it is. */
export async function addOwner(db: Queries, room: StoredRoom, seat: number, playerId: string): Promise<void> {
  await lockPlayer(db, playerId);
  const slow = room.turnDays ? await roomsOf(db, playerId).where(IS_SLOW_AND_UNFINISHED).execute() : [];
  refuseUnless(
    slow.length < MOST_SLOW_GAMES,
    'too_many_rooms',
    `a player can have ${MOST_SLOW_GAMES} slow games under way`,
  );
  await db
    .insertInto('generala_seats')
    .values({
      room_id: room.id,
      member: room.holders[seat].key,
      player_id: playerId,
      is_slow: room.turnDays ? 1 : 0,
      is_token_revoked: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A rematch's seats are those players' who have them now in the room that has ended. */
export async function copyOwners(db: Queries, endedId: string, rematch: StoredRoom): Promise<void> {
  const keys = rematch.holders.map(({ key }) => key);
  const seats = db
    .selectFrom('generala_seats')
    .selectAll()
    .where('room_id', '=', endedId)
    .where('member', 'in', keys);
  // Or one who is signing devices out at this moment would miss the copy.
  for (const { player_id } of await seats.orderBy('player_id').execute()) await lockIfThere(db, player_id);
  const rows = await seats.execute();
  if (!rows.length) return;
  await db
    .insertInto('generala_seats')
    .values(rows.map((row): SeatRow => ({ ...row, room_id: rematch.id })))
    .execute();
}
