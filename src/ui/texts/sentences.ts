import type { Seat } from '../../core/game/table.js';
import { totalOf, type Box, type Card, type Result } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import type { Move } from '../../core/rules/position.js';
import type { Rules } from '../../core/rules/rules.js';
import { oddStraightIn, type Score } from '../../core/rules/scoring.js';
import type { Words } from './words.js';

/** A box for a sentence, where it may read "Full servido". */
export const boxAsMade = (words: Words, box: Box, servida: boolean) => ({
  box,
  boxText: servida ? words.say('boxMade', { box, made: words.made(box, true) }) : undefined,
});

export const offerText = (words: Words, box: Box, { points, servida }: Score): string =>
  words.say(points ? 'write' : 'scratch', { points, ...boxAsMade(words, box, servida) });

export const writtenText = (
  words: Words,
  seats: readonly Seat[],
  seat: number,
  { box, points, servida }: Score & { box: Box },
): string =>
  words.about(points ? 'wrote' : 'struck', seats, seat, { points, ...boxAsMade(words, box, servida) });

/** Explains a straight that a player might take for a bug. */
export function oddStraightText(words: Words, dice: readonly Face[], rules: Rules): string {
  const straight = oddStraightIn(dice, rules);
  return straight ? words.say('straightCounts', { dice: words.dice(straight) }) : '';
}

export function moveText(words: Words, move: Move, scoreIn: (box: Box) => Score): string {
  if (move.type === 'score') return offerText(words, move.box, scoreIn(move.box));
  return words.say(move.keep.length ? 'keep' : 'keepNone', { dice: words.dice([...move.keep].sort()) });
}

/** The text that names an instant win with this card. Once its Generala is scored, only the Doble can win. */
export const instantWinKey = (card: Card) => (card.generala ? 'instantDoble' : 'instantWin');

/** Who won, and how. */
export function resultText(words: Words, seats: readonly Seat[], cards: readonly Card[], result: Result) {
  const { winners, instant } = result;
  const [total, next] = cards.map(totalOf).sort((a, b) => b - a);
  const wins = words.about('wins', seats, winners[0]);
  if (instant) return { who: wins, how: words.say('instantHow') };
  if (seats.length === 1) return { who: words.points(total), how: '' };
  if (winners.length === 1) {
    return { who: wins, how: words.say('winHow', { total, next, points: words.points(total - next) }) };
  }
  const names = words.list(winners.map((seat) => words.name(seats, seat)));
  return { who: words.say('draw'), how: words.say('drawHow', { names, points: words.points(total) }) };
}
