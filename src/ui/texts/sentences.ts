import type { Seat, SeenSeat } from '../../core/game/table.js';
import { totalOf, type Box, type Card, type Result } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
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

export function writtenText(
  words: Words,
  seats: readonly SeenSeat[],
  seat: number,
  { box, points, servida }: Score & { box: Box },
): string {
  const values = { points, ...boxAsMade(words, box, servida) };
  return seats[seat].standInBoxes?.includes(box)
    ? words.say(points ? 'standInWrote' : 'standInStruck', values)
    : words.about(points ? 'wrote' : 'struck', seats, seat, values);
}

/** Explains a straight that a player might take for a bug. */
export function oddStraightText(words: Words, dice: readonly Face[], rules: Rules): string {
  const straight = oddStraightIn(dice, rules);
  return straight ? words.say('straightCounts', { dice: words.dice(straight) }) : '';
}

/** The text that names an instant win with this card. Once its Generala is scored, only the Doble can win. */
export const instantWinKey = (card: Card) => (card.generala ? 'instantDoble' : 'instantWin');

/** Who won, and how. */
export function resultText(words: Words, seats: readonly Seat[], cards: readonly Card[], result: Result) {
  const { winners, instant } = result;
  const [total, next] = cards.map(totalOf).sort((a, b) => b - a);
  const wins = words.about('wins', seats, winners[0]);
  if (instant) return { who: wins, how: words.say('instantHow') };
  if (seats.length === 1) return { who: words.points(total), how: words.say('cardFull') };
  if (winners.length === 1) {
    return { who: wins, how: words.say('winHow', { total, next, points: words.points(total - next) }) };
  }
  const names = words.list(winners.map((seat) => words.name(seats, seat)));
  return { who: words.say('draw'), how: words.say('drawHow', { names, points: words.points(total) }) };
}

export interface Outcome {
  seats: readonly Seat[];
  cards: readonly Card[];
  result: Result | null;
}

export function resultSentences(words: Words, { seats, cards, result }: Outcome): string[] {
  if (!result) return [];
  const { who, how } = resultText(words, seats, cards, result);
  return [words.say(result.instant ? instantWinKey(cards[result.winners[0]]) : 'gameOver'), who, how];
}
