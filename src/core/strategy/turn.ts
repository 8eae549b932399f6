import type { Move, Position } from '../rules/position.js';
import {
  averageHolds,
  averageRolls,
  bestWithin,
  handNumber,
  HANDS,
  HOLDS,
  keepBest,
  raiseRolls,
  throwRest,
  workspace,
} from './lattice.js';
import type { BoxModel, Model } from './model.js';

/**
 * The best play of one turn, given what each of its endings is worth: points, a chance to win, anything where
 * more points in a box are never worse. One is reused for every turn solved, so read it before the next.
 */
export class TurnSolver {
  /** Set by the caller for the endings of the playable boxes, by ending id. */
  readonly worth: Float64Array;
  readonly #model: Model;
  #boxes: BoxModel[] = [];
  /** What each choice is worth after the first and the second roll: holds by hold, stopping by roll. */
  readonly #choices = [new Float64Array(HANDS), new Float64Array(HANDS)];
  readonly #armadas = this.#choices[1].subarray(HOLDS);

  constructor(model: Model) {
    this.#model = model;
    this.worth = new Float64Array(model.endings.length);
  }

  /** Returns the turn's value before its first roll. `instantWin` is the worth of five alike on that roll. */
  solve(boxes: BoxModel[], instantWin?: number): number {
    const { worth } = this;
    this.#boxes = boxes;

    let scratch = -Infinity;
    for (const box of boxes) scratch = Math.max(scratch, worth[box.endings[0].id]);
    workspace.fill(scratch, HOLDS);
    for (const box of boxes) raiseRolls(box.scoring, box.armada, worth);
    averageHolds();
    this.#choices[1].set(workspace);

    bestWithin();
    averageHolds();
    workspace.set(this.#armadas, HOLDS);
    for (const box of boxes) raiseRolls(box.bonused, box.servida, worth);
    this.#choices[0].set(workspace);

    bestWithin();
    if (instantWin !== undefined) for (const roll of this.#model.fiveAlike) workspace[roll] = instantWin;
    return averageRolls();
  }

  /** `solve`, with the worths given in the order of the boxes and their endings. */
  solveFor(boxes: BoxModel[], worths: readonly number[], instantWin?: number): number {
    let index = 0;
    for (const box of boxes) for (const { id } of box.endings) this.worth[id] = worths[index++];
    return this.solve(boxes, instantWin);
  }

  valueOf(move: Move, { dice, roll }: Position): number {
    if (move.type === 'roll') return this.#choices[roll - 1][handNumber(move.keep)];
    const box = this.#boxes.find(({ endings }) => endings[0].box === move.box)!;
    return this.worth[(roll === 1 ? box.servida : box.armada)[handNumber(dice)]];
  }

  /**
   * The chance of each ending, by id, when `hold` is kept after `rolled` rolls and the rest is played best.
   * With `instantWin`, five alike on the first roll leads to no ending and the chances add up to less than one.
   */
  endingChances(hold: number, rolled: number, instantWin: boolean): Float64Array {
    const endings = new Float64Array(this.worth.length);
    const chances = workspace.fill(0);
    chances[hold] = 1;
    for (let roll = rolled + 1; roll <= 3; roll++) {
      throwRest();
      if (roll === 1 && instantWin) for (const five of this.#model.fiveAlike) chances[five] = 0;
      if (roll < 3) keepBest(this.#choices[roll - 1]);
      // A turn that stops on the second roll is written as one that stops on the third.
      if (roll !== 2) this.#write(chances, roll === 1, endings);
    }
    return endings;
  }

  /** Moves the chance left on each roll to that roll's best ending. */
  #write(chances: Float64Array, served: boolean, endings: Float64Array): void {
    const { worth } = this;
    // `map` makes arrays of varying kinds, which has the loop below compiled again.
    const tables = Array.from(this.#boxes, (box) => (served ? box.servida : box.armada));
    for (let roll = HOLDS; roll < HANDS; roll++) {
      if (!chances[roll]) continue;
      let best = tables[0][roll];
      for (let box = 1; box < tables.length; box++) {
        if (worth[tables[box][roll]] > worth[best]) best = tables[box][roll];
      }
      endings[best] += chances[roll];
      chances[roll] = 0;
    }
  }
}
