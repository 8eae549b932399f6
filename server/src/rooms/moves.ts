import { finishedTurns, turnOf } from '../../../src/core/game/record.js';
import {
  MOST_REACTIONS_A_TURN,
  reactionsSentIn,
  type ReactionName,
} from '../../../src/core/protocol/reactions.js';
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
const NEEDED_STATUS: Record<RoomMove['type'], RoomStatus[]> = {
  salt: ['lobby'],
  rename: ['lobby'],
  addComputer: ['lobby'],
  remove: ['lobby'],
  start: ['lobby'],
  roll: ['playing'],
  hold: ['playing'],
  score: ['playing'],
  standIn: ['playing'],
  return: ['playing'],
  react: ['playing', 'over'],
  rematch: ['over'],
};

const STATUS_TEXTS: Record<RoomStatus, string> = {
  lobby: 'the game has not begun',
  playing: 'the game is under way',
  over: 'the game is over',
};

const NO_STAND_IN = { standIn: false, isForOneTurn: undefined };

export function afterPlay(room: StoredRoom, seat: number, intent: Intent): StoredRoom {
  const salts = room.holders.map(({ salt }) => salt);
  const played = { ...room, ...play(room.record, seat, intent, dealerOf(room.secret, salts)) };
  const { standIn, isForOneTurn, standInBoxes = [] } = room.holders[seat];
  if (intent.type !== 'score' || !standIn || !room.turnDays) return played;
  return withHolder(played, seat, {
    standInBoxes: [...standInBoxes, intent.box],
    ...(isForOneTurn && NO_STAND_IN),
  });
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
    room.turnDays
      ? "that seat's time is not up, or it has just moved"
      : 'that seat has not kept the table waiting for two minutes',
  );
  const isForOneTurn = room.turnDays && seat !== asker;
  return {
    ...withHolder(room, seat, { standIn: true, isForOneTurn }),
    record: { ...room.record, assisted: true },
  };
}

function withReaction(room: StoredRoom, seat: number, name: ReactionName): StoredRoom {
  const turn = finishedTurns(room.record);
  const count = reactionsSentIn(turn, room.holders[seat].reaction) + 1;
  refuseUnless(
    count <= MOST_REACTIONS_A_TURN,
    'illegal_move',
    `a seat can send ${MOST_REACTIONS_A_TURN} reactions in one turn`,
  );
  return withHolder(room, seat, { reaction: { name, turn, count, version: room.version + 1 } });
}

/** The room after a move by the person in `seat`. Throws a `Refusal` if they may not make it. */
export function afterMove(room: StoredRoom, seat: number, move: RoomMove): StoredRoom {
  refuseUnless(
    NEEDED_STATUS[move.type].includes(room.status),
    'illegal_move',
    `no ${move.type} now: ${STATUS_TEXTS[room.status]}`,
  );
  const insistOnHost = () =>
    refuseUnless(seat === hostOf(room), 'other_seat', `only seat ${hostOf(room)} runs the lobby`);
  switch (move.type) {
    case 'roll':
    case 'hold':
    case 'score':
      return afterPlay(withHolder(room, seat, NO_STAND_IN), seat, move);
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
      return withHolder(room, seat, NO_STAND_IN);
    case 'react':
      return withReaction(room, seat, move.reaction);
    case 'rematch':
      refuseUnless(!room.next, 'illegal_move', 'there is a rematch already');
      return { ...room, next: newRoomId() };
  }
}
