import { nameKey } from '../../core/game/name-key.js';
import { PERSON, type Seat } from '../../core/game/table.js';
import type { Words } from './words.js';

/** Names each person whose default, such as "Player 3", is the name of another seat or of someone `absent`. */
export function withFreeNames(words: Words, seats: readonly Seat[], absent: readonly string[] = []): Seat[] {
  const given = new Set([...seats.map(({ name }) => name), ...absent].map(nameKey));
  const shown = seats.map((_, seat) => nameKey(words.name(seats, seat)));
  const taken = new Set([...given, ...shown]);
  return seats.map((each, seat) => {
    if (each.name || each.level || !given.has(shown[seat])) return each;
    // A page's own text may have no number in it, and then no name is free.
    const name = Array.from({ length: taken.size + 1 }, (_, index) =>
      words.say('player', { number: index + 1 }),
    ).find((numbered) => !taken.has(nameKey(numbered)));
    if (!name) return each;
    taken.add(nameKey(name));
    return { ...each, name };
  });
}

/** The name for a seat that is added without one. It is empty where the default is free. */
export const nameForNewSeat = (words: Words, seats: readonly Seat[], absent: readonly string[]): string =>
  withFreeNames(words, [...seats, PERSON], absent)[seats.length].name;

/** Whether a name is a default that a seat kept when places changed, and so stands for nobody in particular. */
export const isNumberedName = (words: Words, name: string): boolean =>
  name === words.say('player', { number: Number(/\d+/.exec(name)?.[0] ?? 0) });
