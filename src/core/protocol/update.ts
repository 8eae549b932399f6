import { check, checkWhole, isList, isObject } from '../check.js';
import type { Turn } from '../rules/turns.js';
import { readRoom } from './read-room.js';
import type { ReadRoom, Room } from './room.js';

/** What is new in a room, for a client that says what it has. */
interface RoomUpdate {
  version: number;
  /** Names what the client now has. It sends this back as `since`. */
  cursor: string;
  /** The client keeps this many of its turns, and `turns` follow them. */
  from: number;
  turns: readonly Turn[];
  /** All the rest, if any of it has changed. Its record has no turns. */
  room?: Omit<Room, 'version'>;
}

export const LONGEST_CURSOR = 64;

/** The room after an update to `known`, checked as a whole one is. An older server sends the whole room. */
export function readUpdate(sent: unknown, known?: ReadRoom): ReadRoom {
  if (!isObject(sent) || !('cursor' in sent)) return readRoom(sent);
  const { version, cursor, from, turns, room = known }: Partial<Record<keyof RoomUpdate, unknown>> = sent;
  const kept = known?.record.turns ?? [];
  check(typeof cursor === 'string' && cursor.length <= LONGEST_CURSOR, 'cursor', cursor, 'a short text');
  checkWhole('from', from, 0, kept.length);
  check(isList(turns), 'turns', turns, 'a list');
  check(isObject(room) && isObject(room.record), 'room', room, 'a room');
  const record = { ...room.record, turns: [...kept.slice(0, from), ...turns] };
  return { ...readRoom({ ...room, version, record }), cursor };
}
