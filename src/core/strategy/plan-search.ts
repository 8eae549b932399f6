import { nextSlice, sliceIsOver } from '../time-slices.js';
import { chanceAt, CurveSolver, finalCurve, swapSides, type Curve } from './curves.js';
import type { Model } from './model.js';
import { Plans } from './plans.js';

/**
 * The second half of a two-seat game, searched to its end. It differs from the exact search in one way: each
 * turn is played by the best of a few plans, which costs a weighted sum in place of solving the turn.
 * All leads are solved together, so the work can be done before the totals are known.
 */
export class PlanSearch {
  readonly #model: Model;
  readonly #plans: Plans;
  readonly #curves = new Map<number, Curve>();
  readonly #solver: CurveSolver;

  constructor(model: Model) {
    this.#model = model;
    this.#plans = new Plans(model);
    this.#solver = new CurveSolver(model);
  }

  /** Whether all that can follow the turn of `mover` is solved. */
  hasSolved(mover: number, other: number): boolean {
    return this.#model.successors(mover).every((next) => this.#curves.has(this.#keyOf(other, next)));
  }

  /** The chance of `mover`, which leads by `lead`, after each ending of its turn, by playable box. */
  async worths(mover: number, other: number, lead: number, signal?: AbortSignal): Promise<number[]> {
    if (!this.hasSolved(mover, other)) this.keepOnlyAfter(mover, other);
    const model = this.#model;
    const curves = await this.prepare(mover, other, signal);
    return model.playable(mover).flatMap((box) =>
      box.endings.map(({ points }) => {
        const next = model.after(mover, box, points > 0);
        return chanceAt(curves.get(next)!, model.top(next), lead + points);
      }),
    );
  }

  /** Forgets what cannot follow these two states, which bounds the memory by one game's search. */
  keepOnlyAfter(one: number, another: number): void {
    const model = this.#model;
    const follows = (first: number, second: number) =>
      model.hasBoxesOf(one, first) && model.hasBoxesOf(another, second);
    for (const key of this.#curves.keys()) {
      const mover = Math.floor(key / model.stateCount);
      const other = key % model.stateCount;
      if (!follows(mover, other) && !follows(other, mover)) this.#curves.delete(key);
    }
  }

  /** Solves what can follow the turn of `mover`, and gives the curve for each state that it can leave. */
  async prepare(mover: number, other: number, signal?: AbortSignal): Promise<Map<number, Curve>> {
    await this.#plans.prepare(mover, signal);
    await this.#plans.prepare(other, signal);
    return this.#curvesAfter(mover, other, signal);
  }

  #keyOf(mover: number, other: number): number {
    return mover * this.#model.stateCount + other;
  }

  /** The curves are held here, because another game's search may forget them while this one waits. */
  async #curvesAfter(mover: number, other: number, signal?: AbortSignal): Promise<Map<number, Curve>> {
    const curves = new Map<number, Curve>();
    for (const next of this.#model.successors(mover)) {
      curves.set(
        next,
        this.#curves.get(this.#keyOf(other, next)) ?? (await this.#search(other, next, signal)),
      );
    }
    return curves;
  }

  async #search(mover: number, other: number, signal?: AbortSignal): Promise<Curve> {
    let curve: Curve;
    if (mover) {
      const curves = await this.#curvesAfter(mover, other, signal);
      if (sliceIsOver()) await nextSlice(signal);
      curve = this.#solver.solve(mover, other, this.#plans.of(mover), curves);
    } else if (other) {
      // A full card passes the turn.
      const passed =
        this.#curves.get(this.#keyOf(other, mover)) ?? (await this.#search(other, mover, signal));
      curve = swapSides(passed.slice());
    } else {
      curve = finalCurve();
    }
    this.#curves.set(this.#keyOf(mover, other), curve);
    return curve;
  }
}
