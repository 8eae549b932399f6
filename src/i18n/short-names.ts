import type { Seat } from '../game/table.js';
import { lettersOf, type Words } from './words.js';

/** Each seat's name in at most `length` letters, and no two alike. */
export function shortNames(words: Words, seats: readonly Seat[], length: number): string[] {
  const names = seats.map((_, seat) => lettersOf(seats[seat].name || words.name(seats, seat)));
  const starts = names.map((name) => name.slice(0, length).join('').trim());
  const isShared = (list: string[], seat: number) =>
    list.indexOf(list[seat]) !== list.lastIndexOf(list[seat]);
  // "Mariana" and "Mariano" part at their ends, and two who are both "Ana" only by their seats.
  const withEnds = names.map((name, seat) =>
    isShared(starts, seat) && name.length > length
      ? [...name.slice(0, Math.floor(length / 2)), '·', ...name.slice(1 - Math.ceil(length / 2))].join('')
      : starts[seat],
  );
  return withEnds.map((short, seat) => {
    const number = words.number(seat + 1);
    return isShared(withEnds, seat) ? names[seat].slice(0, length - number.length).join('') + number : short;
  });
}
