import { turnOf, type GameRecord } from '../core/game/record.js';
import type { Intent } from '../core/match/strategies.js';
import type { RoomMove } from '../core/protocol/room.js';
import { replay } from '../core/rules/turns.js';

/** A game as a server last told it: a room, or a ranked try. */
export interface RemoteGame {
  version: number;
  record: GameRecord;
}

/** A move, and how to tell from a game that it is not there yet and still makes sense. */
export interface PendingMove<Game extends RemoteGame = RemoteGame> {
  move: RoomMove;
  isDue(game: Game): boolean;
}

export const isIntent = (move: RoomMove): move is Intent => ['roll', 'hold', 'score'].includes(move.type);

/** A play belongs to the throw on which it was chosen, so it can never be made on another. */
export function play(intent: Intent, chosenOn: GameRecord): PendingMove {
  const placeIn = (record: GameRecord) => {
    const { round, seat, roll, held } = turnOf(record);
    return [round, seat, roll, intent.type === 'roll' && held].join();
  };
  const isThere = (record: GameRecord) =>
    intent.type === 'hold' && turnOf(record).held.join() === intent.held.join();
  const place = placeIn(chosenOn);
  return {
    move: intent,
    isDue: ({ record }) => !replay(record).result && placeIn(record) === place && !isThere(record),
  };
}
