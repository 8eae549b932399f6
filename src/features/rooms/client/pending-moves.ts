import { turnOf, type GameRecord } from '../../../core/game/record.js';
import type { Intent } from '../../../core/match/strategies.js';
import type { ReadRoom, RoomLevel, RoomMove } from '../../../core/protocol/room.js';

/** A move, and how to tell from a room that it is not there yet and still makes sense. */
export interface PendingMove {
  move: RoomMove;
  isDue(room: ReadRoom): boolean;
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
    isDue: ({ status, record }) => status === 'playing' && placeIn(record) === place && !isThere(record),
  };
}

const isLobby = ({ status }: ReadRoom): boolean => status === 'lobby';

const computersIn = ({ record }: ReadRoom): number => record.seats.filter(({ level }) => level).length;

export const start = (salt: string): PendingMove => ({ move: { type: 'start', salt }, isDue: isLobby });

/** `ahead` more were asked for just before. */
export const addComputer = (level: RoomLevel, chosenIn: ReadRoom, ahead: number): PendingMove => ({
  move: { type: 'addComputer', level },
  isDue: (room) => isLobby(room) && computersIn(room) <= computersIn(chosenIn) + ahead,
});

export const remove = (key: string): PendingMove => ({
  move: { type: 'remove', key },
  isDue: (room) => isLobby(room) && room.members.some((member) => member.key === key),
});

/** Another's seat is handed over only while the table is still waiting for it. */
export const standIn = (key: string, isOwn: boolean): PendingMove => ({
  move: { type: 'standIn', key },
  isDue: ({ status, overdue, members }) =>
    status === 'playing' &&
    (isOwn || overdue) &&
    members.some((member) => member.key === key && !member.standIn),
});

export const rematch = (): PendingMove => ({ move: { type: 'rematch' }, isDue: ({ next }) => !next });
