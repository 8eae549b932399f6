import type { Card } from '../rules/card.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import type { Model } from './model.js';
import { TurnSolver } from './turn.js';

/** The exact points still to come from each state, played for points. A served Generala counts as its points. */
export class PointsTable {
  readonly #model: Model;
  readonly #turn: TurnSolver;
  readonly #values: Float64Array;
  readonly #solved: Uint8Array;

  constructor(model: Model) {
    this.#model = model;
    this.#turn = new TurnSolver(model);
    this.#values = new Float64Array(model.stateCount);
    this.#solved = new Uint8Array(model.stateCount);
    // A full card brings nothing.
    this.#solved[0] = 1;
  }

  async expected(card: Card, signal?: AbortSignal): Promise<number> {
    const start = this.#model.stateOf(card);
    for (const state of this.#model.unsolved(start, this.#solved)) {
      if (sliceIsOver()) await nextSlice(signal);
      this.#values[state] = this.#solve(state);
      this.#solved[state] = 1;
    }
    return this.#values[start];
  }

  /** Solves the turn of `seat` for points, and hands it to `read` before anything else can reuse it. */
  async readTurn<T>(
    cards: readonly Card[],
    seat: number,
    read: (turn: TurnSolver) => T,
    signal?: AbortSignal,
  ): Promise<T> {
    await this.expected(cards[seat], signal);
    this.#solve(this.#model.stateOf(cards[seat]));
    return read(this.#turn);
  }

  #solve(state: number): number {
    const { worth } = this.#turn;
    const boxes = this.#model.playable(state);
    for (const box of boxes) {
      const scratched = this.#values[this.#model.after(state, box, false)];
      const scored = this.#values[this.#model.after(state, box, true)];
      for (const { id, points } of box.endings) worth[id] = points ? points + scored : scratched;
    }
    return this.#turn.solve(boxes);
  }
}
