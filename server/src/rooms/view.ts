import type { Room } from '../../../src/core/protocol/room.js';
import { hostOf, isAway, isOverdue } from './presence.js';
import { jsonWithRecord } from '../store/record-json.js';
import type { StoredRoom } from '../store/stored-room.js';

/** What anyone who knows a room's id may see, as JSON. Nothing else of a room ever leaves the server. */
export function viewOf(room: StoredRoom): string {
  const { id, version, status, record, commitment, secret, holders, next } = room;
  const fields: Omit<Room, 'record'> = {
    id,
    version,
    status,
    commitment,
    secret: status === 'over' ? secret : null,
    salts: holders.map(({ salt }) => salt),
    members: holders.map(({ key, standIn }, seat) => ({ key, away: isAway(room, seat), standIn })),
    host: hostOf(room),
    overdue: isOverdue(room),
    next,
  };
  return jsonWithRecord(fields, record);
}

/** The part of that which can change with no new version. */
export const attendanceIn = (room: StoredRoom): string =>
  [isOverdue(room), hostOf(room), ...room.holders.map((_, seat) => isAway(room, seat))].join();
