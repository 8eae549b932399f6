import { hash } from 'node:crypto';
import { finishedTurns } from '../../../src/core/game/record.js';
import type { Room } from '../../../src/core/protocol/room.js';
import { jsonWithRecord, turnsJson } from '../game/record-json.js';
import type { StoredRoom } from './stored-room.js';
import { hostOf, isAway, isOverdue } from './presence.js';
import { hoursLeftIn } from './turn-clock.js';

/** What anyone who knows a room's id may see, beside its version and record. Nothing else ever leaves the server. */
function fieldsOf(room: StoredRoom): Omit<Room, 'version' | 'record'> {
  const { id, status, commitment, secret, holders, next, turnDays = null } = room;
  return {
    id,
    status,
    commitment,
    secret: status === 'over' ? secret : null,
    salts: holders.map(({ salt }) => salt),
    members: holders.map(({ key, standIn, standInBoxes, reaction }, seat) => ({
      key,
      away: isAway(room, seat),
      standIn,
      standInBoxes,
      reaction,
    })),
    host: hostOf(room),
    overdue: isOverdue(room),
    turnDays,
    hoursLeft: hoursLeftIn(room),
    next,
  };
}

/** The whole room, as JSON. */
export const viewOf = (room: StoredRoom): string =>
  jsonWithRecord({ version: room.version, ...fieldsOf(room) }, room.record);

export interface Updates {
  /** It differs whenever the room looks different at the same version, as when someone goes away. */
  cursor: string;
  /** A `RoomUpdate` as JSON, for a client with that cursor. One that makes no sense gets everything. */
  since(cursor: string): string;
}

/**
 * A cursor is the number of turns that can no longer change, and a hash of all but the turns. So any server can
 * answer it, with no memory of the client.
 */
export function updatesOf(room: StoredRoom): Updates {
  const { version, record } = room;
  const { turns } = record;
  const finished = finishedTurns(record);
  const rest = jsonWithRecord(fieldsOf(room), record, []);
  const restHash = hash('sha256', rest, 'base64url').slice(0, 8);
  const cursor = `${finished}.${restHash}`;
  return {
    cursor,
    since(known) {
      const [, knownTurns = 0, knownHash] = /^(\d+)\.(.+)$/.exec(known) ?? [];
      // A client has more turns than the server after a backup is put back.
      const from = Number(knownTurns) <= finished ? Number(knownTurns) : 0;
      const changed = knownHash === restHash ? '' : `,"room":${rest}`;
      return `{"version":${version},"cursor":"${cursor}","from":${from},"turns":${turnsJson(turns.slice(from))}${changed}}`;
    },
  };
}
