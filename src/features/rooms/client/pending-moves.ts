import type { PendingMove } from '../../../client/pending-move.js';
import type { ReadRoom, RoomLevel } from '../../../core/protocol/room.js';

export type PendingRoomMove = PendingMove<ReadRoom>;

const isLobby = ({ status }: ReadRoom): boolean => status === 'lobby';

export const peopleIn = ({ record }: ReadRoom): number => record.seats.filter(({ level }) => !level).length;

const computersIn = ({ record }: ReadRoom): number => record.seats.filter(({ level }) => level).length;

export const start = (salt?: string): PendingRoomMove => ({
  move: salt ? { type: 'start', salt } : { type: 'start' },
  isDue: isLobby,
});

/** `ahead` more were asked for just before. */
export const addComputer = (level: RoomLevel, chosenIn: ReadRoom, ahead: number): PendingRoomMove => ({
  move: { type: 'addComputer', level },
  isDue: (room) => isLobby(room) && computersIn(room) <= computersIn(chosenIn) + ahead,
});

export const remove = (key: string): PendingRoomMove => ({
  move: { type: 'remove', key },
  isDue: (room) => isLobby(room) && room.members.some((member) => member.key === key),
});

/** Another's seat is handed over only while the table is still waiting for it. */
export const standIn = (key: string, isOwn: boolean): PendingRoomMove => ({
  move: { type: 'standIn', key },
  isDue: ({ status, overdue, members }) =>
    status === 'playing' &&
    (isOwn || overdue) &&
    members.some((member) => member.key === key && !member.standIn),
});

export const rematch = (): PendingRoomMove => ({ move: { type: 'rematch' }, isDue: ({ next }) => !next });
