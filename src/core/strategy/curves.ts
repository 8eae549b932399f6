import type { Model } from './model.js';
import type { Plan } from './plans.js';

/**
 * The chance of the side that has just played, for each of its leads: from a point more behind than it can
 * still make, to a point more ahead than the other can. Past either end the chance stays the same.
 */
export type Curve = Float32Array;

/** So many neighbouring leads are played by one plan, since choosing it is most of the work. */
const BLOCK = 4;
/** The leads of four blocks, whose plans are chosen together. */
const SPAN = 4 * BLOCK;

export const finalCurve = (): Curve => Float32Array.of(0, 0.5, 1);

/** `top` is the most that the curve's side can still make. */
export const chanceAt = (curve: Curve, top: number, lead: number): number =>
  curve[Math.max(0, Math.min(lead + top + 1, curve.length - 1))];

/** Turns a curve round in place: one side's lead is the other's deficit, and its win the other's loss. */
export function swapSides(curve: Curve): Curve {
  for (let lead = 0; lead < curve.length; lead++) curve[lead] = 1 - curve[lead];
  return curve.reverse();
}

/** Works out the curve before a turn from the curves after it. */
export class CurveSolver {
  readonly #model: Model;
  /** The curves after the turn, laid end to end and padded so that no lead needs clamping. */
  #rows = new Float64Array(0);
  /** By ending id, where in the rows that ending takes the lowest lead. */
  readonly #starts: Int32Array;
  /** What `#play` found last. */
  readonly #chances = new Float64Array(4);
  readonly #bestChances = new Float64Array(4);

  constructor(model: Model) {
    this.#model = model;
    this.#starts = new Int32Array(model.endings.length);
  }

  /** `after` has a curve for each state that `mover` can leave. */
  solve(mover: number, other: number, plans: readonly Plan[], after: ReadonlyMap<number, Curve>): Curve {
    const leads = this.#model.top(mover) + this.#model.top(other) + 3;
    this.#layOut(mover, leads, after);
    const curve = new Float32Array(leads);
    for (let start = 0; start < leads; start += SPAN) {
      let lead = start;
      for (const plan of this.#bestInSpan(plans, start)) {
        this.#play(plan, lead, 1);
        for (let index = 0; index < BLOCK && lead < leads; index++) curve[lead++] = this.#chances[index];
      }
    }
    // A change of plan between two blocks must not make a larger lead look worse.
    for (let lead = 1; lead < leads; lead++) if (curve[lead] < curve[lead - 1]) curve[lead] = curve[lead - 1];
    return swapSides(curve);
  }

  #layOut(mover: number, leads: number, after: ReadonlyMap<number, Curve>): void {
    const model = this.#model;
    const rowLength = leads + model.top(mover) + SPAN;
    if (this.#rows.length < after.size * rowLength) this.#rows = new Float64Array(after.size * rowLength);
    let row = 0;
    for (const curve of after.values()) {
      // Every curve ends at the same lead, since the other side's card is the same.
      const curveStart = row + leads - curve.length;
      this.#rows.fill(curve[0], row, curveStart).set(curve, curveStart);
      this.#rows.fill(curve[curve.length - 1], row + leads, row + rowLength);
      row += rowLength;
    }
    const states = [...after.keys()];
    for (const box of model.playable(mover)) {
      for (const { id, points } of box.endings) {
        this.#starts[id] = states.indexOf(model.after(mover, box, points > 0)) * rowLength + points;
      }
    }
  }

  /** For each block of a span, the plan that does best at its middle. */
  #bestInSpan(plans: readonly Plan[], start: number): Plan[] {
    const best = [plans[0], plans[0], plans[0], plans[0]];
    const bestChances = this.#bestChances.fill(-1);
    for (const plan of plans) {
      this.#play(plan, start + BLOCK / 2, BLOCK);
      for (let block = 0; block < 4; block++) {
        if (this.#chances[block] <= bestChances[block]) continue;
        best[block] = plan;
        bestChances[block] = this.#chances[block];
      }
    }
    return best;
  }

  /**
   * Finds a plan's chances at four leads, `apart` points apart. The four sums share their look-ups, and the
   * processor need not wait for one to start the next.
   */
  #play({ endings, chances, instantWin }: Plan, lead: number, apart: number): void {
    const rows = this.#rows;
    const starts = this.#starts;
    let first = instantWin;
    let second = instantWin;
    let third = instantWin;
    let fourth = instantWin;
    for (let index = 0; index < endings.length; index++) {
      const chance = chances[index];
      const at = starts[endings[index]] + lead;
      first += chance * rows[at];
      second += chance * rows[at + apart];
      third += chance * rows[at + 2 * apart];
      fourth += chance * rows[at + 3 * apart];
    }
    this.#chances[0] = first;
    this.#chances[1] = second;
    this.#chances[2] = third;
    this.#chances[3] = fourth;
  }
}
