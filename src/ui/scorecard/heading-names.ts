import type { Seat } from '../../core/game/table.js';
import { lettersOf, type Words } from '../texts/words.js';

/** An ellipsis takes the room of about two letters. */
const ELLIPSIS = 2;

/** "Player 10" shows as "P10", "María José" as "M.José", and "Margarita" as "Mar·ita". */
function abridged(name: string[], room: number): string {
  const [, initial, last] = /^(.).*\s(\S+)$/u.exec(name.join('')) ?? [];
  if (last) return [initial, /^\d/.test(last) ? '' : '.', ...lettersOf(last).slice(0, room - 2)].join('');
  const start = Math.floor(room / 2);
  return [...name.slice(0, start), '·', ...name.slice(start + 1 - room)].join('');
}

/**
 * What heads each seat's column, where there is `room` for so many letters. A name stays whole, to be cut at the
 * edge, unless what would then show is the start of another. Two who are both "Ana" get their seats' numbers.
 */
export function headingNames(words: Words, seats: readonly Seat[], room: number): string[] {
  const names = seats.map(({ name }, seat) => lettersOf(name || words.name(seats, seat)));
  const folded = (letters: string[]) => letters.join('').toLowerCase();
  const headings = names.map((name, seat) => {
    const showing = folded(name.slice(0, room - ELLIPSIS));
    const isConfusable = names.some((other, index) => index !== seat && folded(other).startsWith(showing));
    return name.length > room && isConfusable ? abridged(name, room) : words.name(seats, seat);
  });
  const compared = headings.map((heading) => heading.toLowerCase());
  return headings.map((heading, seat) =>
    compared.indexOf(compared[seat]) === compared.lastIndexOf(compared[seat])
      ? heading
      : `${names[seat].slice(0, room - 3).join('')} ${words.number(seat + 1)}`,
  );
}
