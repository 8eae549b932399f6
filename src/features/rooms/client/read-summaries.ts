import { check, checkObject, checkOneOf, checkWhole, isList, isWhole } from '../../../core/check.js';
import { ROOM_STATUSES } from '../../../core/game/state.js';
import { readSeats } from '../../../core/game/table.js';
import { readTurnTime } from '../../../core/protocol/read-room.js';
import { isRoomId } from '../../../core/protocol/room-id.js';
import type { RoomSummary } from '../../../core/protocol/room-summary.js';

function readSummary(sent: unknown): RoomSummary {
  checkObject('a room', sent);
  const { id, status, yourTurn, you, key, host, totals, seat, winners } = sent;
  const seats = readSeats(sent.seats);
  const last = seats.length - 1;
  check(isRoomId(id), 'id', id, 'the id of a room');
  checkOneOf('status', status, ROOM_STATUSES);
  checkOneOf('yourTurn', yourTurn, [true, false]);
  checkWhole('you', you, 0, last);
  check(typeof key === 'string', 'key', key, 'text');
  checkWhole('host', host, 0, last);
  const areTotals = isList(totals) && totals.every((total) => typeof total === 'number');
  check(areTotals && totals.length === seats.length, 'totals', totals, 'a number for each seat');
  if (seat !== null) checkWhole('seat', seat, 0, last);
  check(isList(winners) && winners.every((each) => isWhole(each, 0, last)), 'winners', winners, 'seats');
  return { id, status, yourTurn, you, key, host, seats, totals, seat, winners, ...readTurnTime(sent) };
}

export function readSummaries(sent: unknown): RoomSummary[] {
  check(isList(sent), 'the rooms', sent, 'a list');
  return sent.map(readSummary);
}
