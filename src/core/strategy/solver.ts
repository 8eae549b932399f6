import { check, checkOneOf } from '../check.js';
import type { Card } from '../rules/card.js';
import { checkCard, type Move, type Position } from '../rules/position.js';
import { resolveRules, type SavedRules } from '../rules/rules.js';
import { checkPosition } from '../rules/score-box.js';
import { SolverTables, type Goal } from './solver-tables.js';

export interface Solver {
  /** The points still to come, before the turn's first roll. */
  expectedPoints(card: Card, signal?: AbortSignal): Promise<number>;
  /** Every legal move, best first. */
  rankMoves(position: Position, signal?: AbortSignal): Promise<{ move: Move; value: number }[]>;
}

/** With `points` a value is the exact points still to come; with `win`, an estimate of the chance to win. */
export function createSolver(options: SavedRules, goal: Goal = 'points'): Solver {
  const rules = resolveRules(options);
  checkOneOf('goal', goal, ['points', 'win']);
  let tables: SolverTables | undefined;
  return {
    async expectedPoints(card, signal) {
      checkCard(card, rules);
      return (tables ??= SolverTables.for(rules)).points.expected(card, signal);
    },
    async rankMoves(position, signal) {
      checkPosition(position, rules);
      const seats = position.cards.length;
      check(goal === 'points' || seats > 1, 'the number of seats to play for a win', seats, 'two or more');
      const ranked = await (tables ??= SolverTables.for(rules)).rank(position, goal, signal);
      return ranked.map((valued) => ({ move: valued.move, value: valued[goal] }));
    },
  };
}
