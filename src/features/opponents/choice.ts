import type { Seat } from '../../core/game/table.js';
import { LEVELS, type Level } from '../../core/rules/level.js';
import { parseOneOf, type Store } from '../../storage/store.js';

/** The computer's seat, at a table of one person and one computer. */
export function rivalSeat(seats: readonly Seat[]): number | undefined {
  const computers = [...seats.keys()].filter((seat) => seats[seat].level);
  return seats.length === 2 && computers.length === 1 ? computers[0] : undefined;
}

const parseLevel = parseOneOf('opponent', LEVELS);

export const readOpponent = (store: Store): Level | undefined => store.read('opponent', parseLevel);

export function writeOpponent(store: Store, level: Level): void {
  store.write('opponent', parseLevel, level);
}
