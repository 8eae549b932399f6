import type { Seat } from '../../core/game/table.js';
import { lettersOf, type Words } from '../texts/words.js';

/** An ellipsis takes the space of about two letters. */
const ELLIPSIS = 2;

/** "Player 10" shows as "P10", "María José" as "M.José", and "Margarita" as "Mar·ita". */
function abridged(name: string[], space: number): string {
  const [, initial, last] = /^(.).*\s(\S+)$/u.exec(name.join('')) ?? [];
  if (last) return [initial, /^\d/.test(last) ? '' : '.', ...lettersOf(last).slice(0, space - 2)].join('');
  const start = Math.floor(space / 2);
  return [...name.slice(0, start), '·', ...name.slice(start + 1 - space)].join('');
}

/**
 * What heads each seat's column, where there is `space` for so many letters. A name stays whole, to be cut at the
 * edge, unless what would then show is the start of another. Two who are both "Ana" get their seats' numbers.
 */
export function headingNames(words: Words, seats: readonly Seat[], space: number): string[] {
  const names = seats.map(({ name }, seat) => lettersOf(name || words.name(seats, seat)));
  const folded = (letters: string[]) => letters.join('').toLowerCase();
  const headings = names.map((name, seat) => {
    const showing = folded(name.slice(0, space - ELLIPSIS));
    const isConfusable = names.some((other, index) => index !== seat && folded(other).startsWith(showing));
    if (name.length > space && isConfusable) return abridged(name, space);
    // A heading takes its direction from the name, to be cut at its end. The marks for a sentence would prevent that.
    return words.plainName(seats, seat).replace(/^\u2068|\u2069$/g, '');
  });
  const compared = headings.map((heading) => heading.toLowerCase());
  return headings.map((heading, seat) =>
    compared.indexOf(compared[seat]) === compared.lastIndexOf(compared[seat])
      ? heading
      : `${names[seat].slice(0, space - 3).join('')} ${words.number(seat + 1)}`,
  );
}
