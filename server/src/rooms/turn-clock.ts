// The time of a slow room: when a turn ends, and when the server must next look at the room.
import { finishedTurns } from '../../../src/core/game/record.js';
import { levelInTurn } from './presence.js';
import type { StoredRoom } from './stored-room.js';

export const HOUR_MS = 3_600_000;

/** A computer whose server has made no step for this long is taken up by any. */
export const COMPUTER_CHECK_MS = 5000;

/** What is left of a person's turn in a slow room. */
export function hoursLeftIn(room: StoredRoom): number | null {
  const { status, turnEndsAt } = room;
  if (status !== 'playing' || !turnEndsAt || levelInTurn(room)) return null;
  return Math.max(0, Math.ceil((turnEndsAt - Date.now()) / HOUR_MS));
}

/** Sets the clock after a change. Only a new turn winds it, so that holding a die wins nobody time. */
export function withClock(before: StoredRoom, after: StoredRoom): StoredRoom {
  if (!after.turnDays) return after;
  const now = Date.now();
  const isNewTurn =
    before.status !== after.status || finishedTurns(before.record) !== finishedTurns(after.record);
  const room = isNewTurn ? { ...after, turnEndsAt: now + after.turnDays * 24 * HOUR_MS, dueAt: now } : after;
  return levelInTurn(room) ? { ...room, dueAt: now + COMPUTER_CHECK_MS } : room;
}
