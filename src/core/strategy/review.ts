import { totalOf } from '../rules/card.js';
import type { Face, RollNumber } from '../rules/dice.js';
import type { Move } from '../rules/position.js';
import { replay, type History, type PlayedTurn } from '../rules/turns.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import { choicesIn, findMove, judge } from './judge.js';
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
  /** The move with the best chance to win, where that is another. */
  toWin?: Move;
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
  turn: PlayedTurn,
  round: number,
  review: SeatReview,
  signal?: AbortSignal,
): Promise<void> {
  const banked = totalOf(turn.cards[turn.seat]);
  for (const [index, { position, played }] of choicesIn(turn).entries()) {
    const { dice, roll } = position;
    dice.forEach((face, die) => (review.faces[face - 1] += turn.throws[index - 1]?.held[die] ? 0 : 1));
    const ranked = await tables.rank(position, 'points', signal);
    const [best] = ranked;
    review.luck += banked + best.points - review.total;
    review.total = banked + best.points;
    // Chances to win are slow to solve, and a move that costs nothing needs none.
    if (!played || best.points - findMove(ranked, played)!.points < NOISE) continue;

    const { options, toWin } = await judge(tables, position, signal);
    const { cost, forWin } = findMove(options, played)!;
    const better = options[0].move;
    review[forWin ? 'traded' : 'mistakes'] += cost;
    review.total -= cost;
    review.decisions.push({
      round,
      roll,
      dice,
      played,
      better,
      ...(toWin && { toWin }),
      cost,
      forWin,
      prospects: {
        played: await prospectOf(tables, position, played, signal),
        better: await prospectOf(tables, position, better, signal),
      },
      options: options.map(({ move, cost }) => ({ move, cost })),
    });
  }
}
