import { heldFaces, type RollNumber } from '../rules/dice.js';
import { moveKey, type Move, type Position } from '../rules/position.js';
import type { PlayedTurn } from '../rules/turns.js';
import { goalAt, type SolverTables, type ValuedMove } from './solver-tables.js';

// The one standard by which hints, the review and drills judge a move. A hint plays for points or to win, by what
// is solved at the time, so both are right: a mistake scores less than the best for points and wins no more often.

/** Fewer points than this would be shown as zero. */
export const VISIBLE_POINTS = 0.05;

export interface JudgedMove {
  move: Move;
  /** The expected points that it gives up. */
  cost: number;
  /** It wins more often than the move with the most expected points. */
  forWin: boolean;
}

export interface Judgement {
  /** Every legal move, cheapest first. */
  options: JudgedMove[];
  /** The move with the best chance to win, if it gives up points. */
  toWin: Move | undefined;
}

export const isMistake = ({ cost, forWin }: Omit<JudgedMove, 'move'>): boolean =>
  cost >= VISIBLE_POINTS && !forWin;

export const findMove = <Item extends { move: Move }>(items: readonly Item[], move: Move): Item | undefined =>
  items.find((item) => moveKey(item.move) === moveKey(move));

/** `ranked` is what `SolverTables.rank` gave. */
export function judgementOf(ranked: readonly ValuedMove[]): Judgement {
  const byPoints = ranked.toSorted((a, b) => b.points - a.points);
  const [best] = byPoints;
  const [top] = ranked;
  return {
    options: byPoints.map(({ move, points, win }) => ({
      move,
      cost: best.points - points,
      forWin: win > best.win,
    })),
    toWin: best.points - top.points >= VISIBLE_POINTS ? top.move : undefined,
  };
}

export const judge = async (
  tables: SolverTables,
  position: Position,
  signal?: AbortSignal,
): Promise<Judgement> => judgementOf(await tables.rank(position, goalAt(position.cards), signal));

/** The position after each roll of a turn, and the move made there. A roll that won at once has none. */
export const choicesIn = ({
  throws,
  box,
  seat,
  cards,
}: PlayedTurn): { position: Position; played?: Move }[] =>
  throws.map(({ dice, held }, index) => {
    const position: Position = { cards, seat, dice, roll: (index + 1) as RollNumber };
    if (index < throws.length - 1) return { position, played: { type: 'roll', keep: heldFaces(dice, held) } };
    return box ? { position, played: { type: 'score', box } } : { position };
  });
