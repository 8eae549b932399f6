import type { Model } from './model.js';
import { TurnSolver } from './turn.js';

/** The exact points still to come from each state, played for points. A served Generala counts as its points. */
export class PointsTable {
  readonly turn: TurnSolver;
  readonly #model: Model;
  readonly #values: number[];

  constructor(model: Model) {
    this.#model = model;
    this.turn = new TurnSolver(model);
    this.#values = new Array<number>(model.stateCount);
    this.#values[0] = 0;
  }

  expected(state: number, signal?: AbortSignal): Promise<number> {
    return this.#model.fill(this.#values, state, (next) => this.solveTurn(next), signal);
  }

  /** Leaves this state's turn in `turn`. The states after it must be solved: see `expected`. */
  solveTurn(state: number): number {
    const { worth } = this.turn;
    const boxes = this.#model.playable(state);
    for (const box of boxes) {
      const scratched = this.#values[this.#model.after(state, box, false)];
      const scored = this.#values[this.#model.after(state, box, true)];
      for (const { id, points } of box.endings) worth[id] = points ? points + scored : scratched;
    }
    return this.turn.solve(boxes);
  }
}
