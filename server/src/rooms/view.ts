import type { Room } from '../../../src/game/room/room.js';
import { asSaved } from '../../../src/game/table.js';
import { hostOf, isAway, isOverdue } from './presence.js';
import type { StoredRoom } from './stored-room.js';

/** What anyone who knows a room's id may see. Nothing else ever leaves the server. */
export function viewOf(room: StoredRoom): Room {
  const { id, version, status, record, commitment, secret, holders, next } = room;
  return {
    id,
    version,
    status,
    record: asSaved(record),
    commitment,
    secret: status === 'over' ? secret : null,
    salts: holders.map(({ salt }) => salt),
    members: holders.map(({ key, standIn }, seat) => ({ key, away: isAway(room, seat), standIn })),
    host: hostOf(room),
    overdue: isOverdue(room),
    next,
  };
}
