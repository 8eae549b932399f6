import type { Box } from '../rules/card.js';
import type { Move, Position } from '../rules/position.js';
import { scoreOf } from '../rules/scoring.js';
import { handNumber } from './lattice.js';
import type { SolverTables } from './solver-tables.js';
import type { TurnSolver } from './turn.js';

/** What a move leads to, if all that follows is played for points. */
export interface Prospect {
  /** The mean points of this turn, and of all later ones together. */
  now: number;
  later: number;
  /** The chance that this turn scores in each box. */
  scores: Partial<Record<Box, number>>;
}

export function prospectOf(
  tables: SolverTables,
  position: Position,
  move: Move,
  signal?: AbortSignal,
): Promise<Prospect> {
  const { cards, seat, dice, roll } = position;
  const read = (turn: TurnSolver): Prospect => {
    const value = turn.valueOf(move, position);
    if (move.type === 'score') {
      const { points } = scoreOf(move.box, dice, roll, cards[seat], tables.model.rules);
      return { now: points, later: value - points, scores: points ? { [move.box]: 1 } : {} };
    }
    const chances = turn.endingChances(handNumber(move.keep), roll, false);
    const scores: Prospect['scores'] = {};
    let now = 0;
    for (const { id, box, points } of tables.model.endings) {
      if (!points || !chances[id]) continue;
      now += chances[id] * points;
      scores[box] = (scores[box] ?? 0) + chances[id];
    }
    return { now, later: Math.max(0, value - now), scores };
  };
  return tables.points.readTurn(cards, seat, read, signal);
}
