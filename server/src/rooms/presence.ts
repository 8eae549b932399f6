import { turnOf } from '../../../src/core/game/record.js';
import { HEARTBEAT_MS } from '../../../src/core/protocol/room.js';
import type { Level } from '../../../src/core/rules/level.js';
import type { StoredRoom } from './stored-room.js';

/** One heartbeat may be lost, and the next be late. */
const AWAY_MS = 2 * HEARTBEAT_MS + 10_000;
/** A phone's browser goes silent while its owner is in another app, as one who sends an invitation is. */
const GONE_MS = 5 * 60_000;
const OVERDUE_MS = 120_000;

/** A stand-in plays soundly, but does not win the game for someone who left. */
const STAND_IN_LEVEL = 'classic';

export const isPerson = ({ record }: StoredRoom, seat: number): boolean => !record.seats[seat].level;

export const peopleIn = (room: StoredRoom): number[] =>
  [...room.holders.keys()].filter((seat) => isPerson(room, seat));

/** A goodbye is stored as the time 0, so it counts as the longest silence. */
const silenceOf = ({ seenAt, holders }: StoredRoom, seat: number): number =>
  Date.now() - (seenAt[holders[seat].key] ?? 0);

/** A slow room expects nobody to be there. */
const isMissedFor = (room: StoredRoom, seat: number, milliseconds: number): boolean =>
  !room.turnDays && isPerson(room, seat) && silenceOf(room, seat) > milliseconds;

export const isAway = (room: StoredRoom, seat: number): boolean => isMissedFor(room, seat, AWAY_MS);

/** In a slow room a browser sends heartbeats only while the game is on its screen. */
export const isLooking = (room: StoredRoom, seat: number): boolean => silenceOf(room, seat) <= AWAY_MS;

export const hasSaidGoodbye = ({ turnDays, seenAt, holders }: StoredRoom, seat: number): boolean =>
  !turnDays && seenAt[holders[seat].key] === 0;

/** Not expected back: they said goodbye, were silent for long, or are away from a seat that the computer plays. */
export const isGone = (room: StoredRoom, seat: number): boolean =>
  isMissedFor(room, seat, room.holders[seat].standIn ? AWAY_MS : GONE_MS);

/** The first person who is there runs the lobby. Whoever opened it may be sending invitations, so it waits for them. */
export function hostOf(room: StoredRoom): number {
  const people = peopleIn(room);
  if (!room.isRematch && !isGone(room, people[0])) return people[0];
  return people.find((seat) => !isAway(room, seat)) ?? people[0];
}

/** The level of the computer whose move it is, if it is a computer's. */
export function levelInTurn({ status, record, holders }: StoredRoom): Level | null {
  if (status !== 'playing') return null;
  const { seat } = turnOf(record);
  return holders[seat].standIn ? STAND_IN_LEVEL : record.seats[seat].level;
}

/** Someone who is late for a slow turn, but is playing it now, is left to finish. */
export const isOverdue = (room: StoredRoom): boolean =>
  room.status === 'playing' &&
  Date.now() >= Math.max(room.turnEndsAt ?? 0, room.movedAt + OVERDUE_MS) &&
  !levelInTurn(room);

/** Whether a change leaves the table waiting for the same move, as when another seat is handed over or taken back. */
export const keepsWaiting = (before: StoredRoom, after: StoredRoom): boolean =>
  before.status === 'playing' &&
  after.record.turns === before.record.turns &&
  levelInTurn(after) === levelInTurn(before);
