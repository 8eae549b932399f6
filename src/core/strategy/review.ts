import { totalOf } from '../rules/card.js';
import { heldFaces, type Face, type RollNumber } from '../rules/dice.js';
import { moveKey, type Move, type Position } from '../rules/position.js';
import { replay, type History, type PlayedTurn } from '../rules/turns.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import { prospectOf, type Prospect } from './prospect.js';
import type { SolverTables } from './solver-tables.js';

/** A move that expected fewer points than the best one. */
export interface Decision {
  round: number;
  roll: RollNumber;
  dice: readonly Face[];
  played: Move;
  /** The move with the most expected points. */
  better: Move;
  cost: number;
  /** The points were given up for a better chance to win, which is no mistake. */
  forWin: boolean;
  /** Where each of the two moves leads. */
  prospects: { played: Prospect; better: Prospect };
  /** Every legal move with its cost, cheapest first. */
  options: { move: Move; cost: number }[];
}

/** `par + luck - mistakes - traded` is `total`. */
export interface SeatReview {
  /** The expected total of an empty card under best play. */
  par: number;
  luck: number;
  mistakes: number;
  /** Points given up for a better chance to win. */
  traded: number;
  /** The total; while boxes are open, as after an instant win, the total then expected. */
  total: number;
  /** Costliest first. */
  decisions: Decision[];
  /** How often each face was thrown, from 1 to 6. Held dice count once. */
  faces: number[];
  /** The total expected before each turn of the game, and last `total`. */
  expected: number[];
}

export interface Review {
  seats: SeatReview[];
  /** Each seat's chance to win before each turn, and last at the end. Empty for a game played alone. */
  chances: number[][];
}

/** Smaller differences are rounding noise between moves of equal worth. */
const NOISE = 1e-9;

const blankReview = (par: number): SeatReview => ({
  par,
  luck: 0,
  mistakes: 0,
  traded: 0,
  total: par,
  decisions: [],
  faces: [0, 0, 0, 0, 0, 0],
  expected: [],
});

/** One seat's `mistakes`, without the work that the rest of a review takes. */
export async function mistakesOf(
  tables: SolverTables,
  history: History,
  seat: number,
  signal?: AbortSignal,
): Promise<number> {
  const review = blankReview(0);
  const turns = replay(history).turns.filter((turn) => turn.seat === seat);
  for (const [index, turn] of turns.entries()) {
    if (sliceIsOver()) await nextSlice(signal);
    await reviewTurn(tables, turn, index + 1, review, signal);
  }
  return review.mistakes;
}

export async function reviewOf(
  tables: SolverTables,
  history: History,
  signal?: AbortSignal,
): Promise<Review> {
  const { turns, cards, result } = replay(history);
  const par = await tables.points.expected({}, signal);
  const seats = cards.map(() => blankReview(par));
  const chances = [];
  for (const [index, turn] of turns.entries()) {
    if (sliceIsOver()) await nextSlice(signal);
    for (const review of seats) review.expected.push(review.total);
    await reviewTurn(tables, turn, Math.floor(index / cards.length) + 1, seats[turn.seat], signal);
    if (cards.length > 1) chances.push(await tables.win.chances(turn.cards, signal));
  }
  seats.forEach((review, seat) => {
    review.decisions.sort((a, b) => b.cost - a.cost);
    if (result && !result.instant) review.total = totalOf(cards[seat]);
    review.expected.push(review.total);
  });
  if (result && cards.length > 1) {
    chances.push(cards.map((_, seat) => (result.winners.includes(seat) ? 1 / result.winners.length : 0)));
  }
  return { seats, chances };
}

/** Each roll moves the expected total by luck, and each move can only lower it. */
async function reviewTurn(
  tables: SolverTables,
  { throws, box, seat, cards }: PlayedTurn,
  round: number,
  review: SeatReview,
  signal?: AbortSignal,
): Promise<void> {
  const banked = totalOf(cards[seat]);
  for (const [index, { dice, held }] of throws.entries()) {
    dice.forEach((face, die) => (review.faces[face - 1] += throws[index - 1]?.held[die] ? 0 : 1));
    const position: Position = { cards, seat, dice, roll: (index + 1) as RollNumber };
    const ranked = await tables.rank(position, 'points', signal);
    const [best] = ranked;
    review.luck += banked + best.points - review.total;
    review.total = banked + best.points;

    const isLast = index === throws.length - 1;
    if (isLast && !box) return;
    const played: Move = isLast
      ? { type: 'score', box: box! }
      : { type: 'roll', keep: heldFaces(dice, held) };
    const is = (wanted: Move) => (valued: { move: Move }) => moveKey(valued.move) === moveKey(wanted);
    const cost = best.points - ranked.find(is(played))!.points;
    if (cost < NOISE) continue;

    const byWin = cards.length > 1 ? await tables.rank(position, 'win', signal) : ranked;
    const forWin = byWin.find(is(played))!.win > byWin.find(is(best.move))!.win;
    review[forWin ? 'traded' : 'mistakes'] += cost;
    review.total -= cost;
    const prospects = {
      played: await prospectOf(tables, position, played, signal),
      better: await prospectOf(tables, position, best.move, signal),
    };
    const options = ranked.map(({ move, points }) => ({ move, cost: best.points - points }));
    review.decisions.push({
      round,
      roll: position.roll,
      dice,
      played,
      better: best.move,
      cost,
      forWin,
      prospects,
      options,
    });
  }
}
