import { isCombination, type Box, type Card, type Combination } from '../rules/card.js';
import { mostAlike, type Face } from '../rules/dice.js';
import { handNumber } from './lattice.js';
import type { SolverTables } from './solver-tables.js';
import { TurnSolver } from './turn.js';

export type Odds = Partial<Record<Combination, number>>;

/** Whether these kept dice make a combination whatever the rest show. Only a Poker needs fewer than five. */
export const survivesRoll = (box: Box, keep: readonly Face[]): boolean =>
  box === 'poker' && mostAlike(keep) >= 4;

/** The chance to end the turn with each playable combination, if `keep` is held and only that one is chased. */
export function oddsOf({ model }: SolverTables, card: Card, keep: readonly Face[], rolled: number): Odds {
  const turn = new TurnSolver(model);
  const odds: Odds = {};
  for (const target of model.playable(model.stateOf(card))) {
    const { box } = target.endings[0];
    if (!isCombination(box)) continue;
    turn.solveFor(
      [target],
      target.endings.map(({ points }) => Math.sign(points)),
    );
    const chances = turn.endingChances(handNumber(keep), keep.length === 5 ? 2 : rolled, false);
    odds[box] = target.endings.reduce((chance, { id, points }) => chance + (points ? chances[id] : 0), 0);
  }
  return odds;
}
