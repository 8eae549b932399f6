import type { Seat } from '../game/table.js';
import { lettersOf, type Words } from './words.js';

const isShared = (list: readonly string[], index: number): boolean =>
  list.indexOf(list[index]) !== list.lastIndexOf(list[index]);

const lettersOfNames = (words: Words, seats: readonly Seat[]): string[][] =>
  seats.map(({ name }, seat) => lettersOf(name || words.name(seats, seat)));

/** Each seat's name in at most `length` letters, and no two alike. */
export function shortNames(words: Words, seats: readonly Seat[], length: number): string[] {
  const names = lettersOfNames(words, seats);
  const starts = names.map((name) => name.slice(0, length).join('').trim());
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

/** About as many letters as the narrowest heading shows. */
const HEADING_LETTERS = 7;

/** What heads each seat's column. A name stays whole, to be cut at the edge, unless what shows would be another's. */
export function headingNames(words: Words, seats: readonly Seat[]): string[] {
  const names = lettersOfNames(words, seats);
  // The ellipsis takes the room of two letters.
  const showing = names.map((name) =>
    name.slice(0, name.length > HEADING_LETTERS ? HEADING_LETTERS - 2 : undefined),
  );
  const texts = showing.map((letters) => letters.join('').toLowerCase());
  const isConfusable = (seat: number) =>
    texts.some((other, index) => {
      const isCut = names[seat].length > HEADING_LETTERS;
      return index !== seat && (isCut ? other.startsWith(texts[seat]) : other === texts[seat]);
    });
  const marked = names.map((name, seat) => {
    const whole = words.name(seats, seat);
    if (!isConfusable(seat)) return whole;
    // "Player 10" shows as "P10", and "María José" as "M.José".
    const [, initial, last] = /^(.).*\s(\S+)$/u.exec(name.join('')) ?? [];
    if (last)
      return (
        initial +
        (/^\d/.test(last) ? '' : '.') +
        lettersOf(last)
          .slice(0, HEADING_LETTERS - 2)
          .join('')
      );
    return name.length > HEADING_LETTERS ? [...name.slice(0, 3), '·', ...name.slice(-3)].join('') : whole;
  });
  const numbered = (seat: number) => `${names[seat].slice(0, 4).join('')} ${words.number(seat + 1)}`;
  const compared = marked.map((text) => text.toLowerCase());
  return marked.map((text, seat) => (isShared(compared, seat) ? numbered(seat) : text));
}
