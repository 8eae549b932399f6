import { turnOf } from '../../../src/core/game/record.js';
import type { RoomSummary } from '../../../src/core/protocol/room-summary.js';
import { totalOf } from '../../../src/core/rules/card.js';
import { replay } from '../../../src/core/rules/turns.js';
import { hostOf, levelInTurn } from './presence.js';
import type { StoredRoom } from './stored-room.js';
import { hoursLeftIn } from './turn-clock.js';

export function summaryOf(room: StoredRoom, you: number): RoomSummary {
  const { id, status, record, holders, turnDays = null } = room;
  const { cards, result } = replay(record);
  const seat = status === 'playing' ? turnOf(record).seat : null;
  return {
    id,
    status,
    yourTurn: seat === you && !levelInTurn(room),
    you,
    key: holders[you].key,
    host: hostOf(room),
    seats: record.seats,
    totals: cards.map(totalOf),
    seat,
    winners: result?.winners ?? [],
    turnDays,
    hoursLeft: hoursLeftIn(room),
  };
}

const groupOf = ({ yourTurn, status }: RoomSummary): number => (yourTurn ? 0 : status === 'over' ? 2 : 1);

/** A live game that its player has left is most likely abandoned, so it comes after the slow ones. */
const urgencyOf = ({ yourTurn, hoursLeft }: RoomSummary): number =>
  yourTurn ? (hoursLeft ?? Number.MAX_VALUE) : 0;

/** The player's own turns, the most pressing first, then the other games under way, and then the finished ones. */
export const byUrgency = (a: RoomSummary, b: RoomSummary): number =>
  groupOf(a) - groupOf(b) || urgencyOf(a) - urgencyOf(b);
