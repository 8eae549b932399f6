import type { Move, Position } from '../rules/position.js';
import { resolveRules, rulesKey, type Rules } from '../rules/rules.js';
import { Model } from './model.js';
import { PointsTable } from './points.js';
import type { TurnSolver } from './turn.js';
import { WinTable } from './win.js';

export type Goal = 'points' | 'win';

export interface ValuedMove {
  move: Move;
  /** The points still to come, this turn's included. */
  points: number;
  /** The chance to win; 0 when the goal is points. */
  win: number;
}

/** Chances closer than this are rounding noise, and points decide between them. */
const WIN_STEPS = 1e6;

const shared = new Map<string, WeakRef<SolverTables>>();

/** All that has been solved for one set of rules. */
export class SolverTables {
  readonly model: Model;
  readonly points: PointsTable;
  #win?: WinTable;

  /** Everyone who uses the same rules shares one, and it is freed with its last user. */
  static for(rules: Rules): SolverTables {
    const key = rulesKey(rules);
    for (const [known, tables] of shared) if (!tables.deref()) shared.delete(known);
    const tables = shared.get(key)?.deref() ?? new SolverTables(rules);
    shared.set(key, new WeakRef(tables));
    return tables;
  }

  private constructor(rules: Rules) {
    this.model = new Model(resolveRules(rules));
    this.points = new PointsTable(this.model);
  }

  get win(): WinTable {
    return (this.#win ??= new WinTable(this.model));
  }

  /** Every move, best first. */
  async rank(position: Position, goal: Goal, signal?: AbortSignal): Promise<ValuedMove[]> {
    const { cards, seat } = position;
    const moves = this.model.movesAt(position);
    const read = (turn: TurnSolver) => moves.map((move) => turn.valueOf(move, position));
    const points = await this.points.readTurn(cards, seat, read, signal);
    const wins = goal === 'win' ? await this.win.readTurn(cards, seat, read, signal) : [];
    const clean = (chance = 0) => Math.min(1, Math.max(0, Math.round(chance * WIN_STEPS) / WIN_STEPS));
    return moves
      .map((move, index) => ({ move, points: points[index], win: clean(wins[index]) }))
      .sort((a, b) => b.win - a.win || b.points - a.points);
  }
}

/** Winning needs a rival. */
export const goalAt = (seats: readonly unknown[]): Goal => (seats.length > 1 ? 'win' : 'points');
