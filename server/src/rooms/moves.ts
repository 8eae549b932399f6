import { turnOf } from '../../../src/core/game/record.js';
import type { RoomMove } from '../../../src/core/protocol/room.js';
import type { RoomStatus } from '../../../src/core/game/state.js';
import type { Intent } from '../../../src/core/match/strategies.js';
import { dealerOf } from '../game/dealer.js';
import { play } from '../game/play.js';
import { refuseUnless } from '../refusal.js';
import { isFull, withHolder, withNewSeat, withoutSeat, withSeats } from './lobby.js';
import { hostOf, isOverdue, isPerson } from './presence.js';
import { newRoomId } from './secrets.js';
import type { StoredRoom } from './stored-room.js';

/** When each move can be made. */
const NEEDED_STATUS: Record<RoomMove['type'], RoomStatus> = {
  salt: 'lobby',
  rename: 'lobby',
  addComputer: 'lobby',
  remove: 'lobby',
  start: 'lobby',
  roll: 'playing',
  hold: 'playing',
  score: 'playing',
  standIn: 'playing',
  return: 'playing',
  rematch: 'over',
};

const STATUS_TEXTS: Record<RoomStatus, string> = {
  lobby: 'the game has not begun',
  playing: 'the game is under way',
  over: 'the game is over',
};

export function afterPlay(room: StoredRoom, seat: number, intent: Intent): StoredRoom {
  const salts = room.holders.map(({ salt }) => salt);
  return { ...room, ...play(room.record, seat, intent, dealerOf(room.secret, salts)) };
}

function seatWith({ holders }: StoredRoom, key: string): number {
  const seat = holders.findIndex((holder) => holder.key === key);
  refuseUnless(seat >= 0, 'illegal_move', 'no member has that key');
  return seat;
}

function withStandIn(room: StoredRoom, asker: number, seat: number): StoredRoom {
  refuseUnless(
    isPerson(room, seat) && !room.holders[seat].standIn,
    'illegal_move',
    'the computer plays that seat already',
  );
  const isWaitedFor = seat === turnOf(room.record).seat && isOverdue(room);
  refuseUnless(
    seat === asker || isWaitedFor,
    'illegal_move',
    'that seat has not kept the table waiting for two minutes',
  );
  return { ...withHolder(room, seat, { standIn: true }), record: { ...room.record, assisted: true } };
}

/** The room after a move by the person in `seat`. Throws a `Refusal` if they may not make it. */
export function afterMove(room: StoredRoom, seat: number, move: RoomMove): StoredRoom {
  refuseUnless(
    room.status === NEEDED_STATUS[move.type],
    'illegal_move',
    `no ${move.type} now: ${STATUS_TEXTS[room.status]}`,
  );
  const insistOnHost = () =>
    refuseUnless(seat === hostOf(room), 'other_seat', `only seat ${hostOf(room)} runs the lobby`);
  switch (move.type) {
    case 'roll':
    case 'hold':
    case 'score':
      return withHolder(afterPlay(room, seat, move), seat, { standIn: false });
    case 'salt':
      return withHolder(room, seat, { salt: move.salt });
    case 'rename':
      return withSeats(room, room.record.seats.with(seat, { name: move.name, level: null }));
    case 'addComputer':
      insistOnHost();
      refuseUnless(!isFull(room), 'illegal_move', 'the room is full');
      return withNewSeat(room, { name: '', level: move.level }, null);
    case 'remove':
      if (move.key !== room.holders[seat].key) insistOnHost();
      return withoutSeat(room, seatWith(room, move.key));
    case 'start':
      insistOnHost();
      refuseUnless(room.holders.length > 1, 'illegal_move', 'a game needs two seats or more');
      return { ...withHolder(room, seat, { salt: move.salt ?? room.holders[seat].salt }), status: 'playing' };
    case 'standIn':
      return withStandIn(room, seat, seatWith(room, move.key));
    case 'return':
      refuseUnless(room.holders[seat].standIn, 'illegal_move', 'the computer is not playing this seat');
      return withHolder(room, seat, { standIn: false });
    case 'rematch':
      refuseUnless(!room.next, 'illegal_move', 'there is a rematch already');
      return { ...room, next: newRoomId() };
  }
}
