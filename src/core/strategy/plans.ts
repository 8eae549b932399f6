import { sum } from '../rules/dice.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import type { BoxModel, Model } from './model.js';
import { TurnSolver } from './turn.js';

/** A card's plans aim at the totals that it reaches with these chances, from safe to desperate. */
const AMBITIONS = [0.97, 0.85, 0.65, 0.45, 0.25, 0.1, 0.02];
/** A target is blurred over about this many points, since the rival's total is not known yet. */
const BLUR = 3;
/** Targets are tabulated this far apart, which the blur makes close enough to interpolate. */
const SPACING = 5;
/** So far from a target, the blur has faded. */
const MARGIN = 6 * BLUR;
/** Beyond a target with so small a chance, the others count as out of reach. */
const HOPELESS = 0.002;

/** A way to play a turn, as the chances of how it ends. */
export interface Plan {
  /** The ids of the endings that it can come to. */
  endings: number[];
  chances: number[];
  instantWin: number;
}

const targetAt = (index: number): number => index * SPACING - MARGIN;

/** A few good ways to play each state's turn, each the best for making some number of points by the end. */
export class Plans {
  readonly #model: Model;
  readonly #turn: TurnSolver;
  /** For each state, its best chance to make each target. */
  readonly #reach: Float32Array[];
  readonly #plans: Plan[][];

  constructor(model: Model) {
    this.#model = model;
    this.#turn = new TurnSolver(model);
    this.#reach = new Array<Float32Array>(model.stateCount);
    this.#plans = new Array<Plan[]>(model.stateCount);
    this.#reach[0] = this.#emptyReach(0).map((_, index) => 1 / (1 + Math.exp(targetAt(index) / BLUR)));
  }

  /** The state must be prepared. */
  of(state: number): readonly Plan[] {
    return this.#plans[state];
  }

  async prepare(start: number, signal?: AbortSignal): Promise<void> {
    for (const state of this.#model.unsolved(start, this.#reach)) await this.#solve(state, signal);
  }

  #emptyReach(state: number): Float32Array {
    return new Float32Array(Math.ceil((this.#model.top(state) + 2 * MARGIN) / SPACING) + 1);
  }

  async #solve(state: number, signal?: AbortSignal): Promise<void> {
    const boxes = this.#model.playable(state);
    const reach = this.#emptyReach(state);
    for (let index = 0; index < reach.length; index++) {
      if (index % 16 === 0 && sliceIsOver()) await nextSlice(signal);
      reach[index] = this.#playFor(targetAt(index), state, boxes);
      if (reach[index] < HOPELESS) break;
    }

    const targets = new Set(AMBITIONS.map((chance) => targetAt(reach.findIndex((it) => it <= chance))));
    const ids = boxes.flatMap(({ endings }) => endings.map(({ id }) => id));
    this.#plans[state] = [...targets].map((target) => {
      this.#playFor(target, state, boxes);
      const chances = this.#turn.endingChances(0, 0, this.#model.canWinInstantly(state));
      // The copy drops the spare space that `filter` leaves, which over all plans is megabytes.
      const endings = ids.filter((id) => chances[id]).slice();
      const taken = Array.from(endings, (id) => chances[id]);
      return { endings, chances: taken, instantWin: 1 - sum(taken) };
    });
    this.#reach[state] = reach;
  }

  /** Solves the turn for making `target` points by the end of the game, and returns the chance of that. */
  #playFor(target: number, state: number, boxes: BoxModel[]): number {
    for (const box of boxes) {
      for (const { id, points } of box.endings) {
        this.#turn.worth[id] = this.#chanceToMake(target - points, this.#model.after(state, box, points > 0));
      }
    }
    return this.#turn.solve(boxes);
  }

  #chanceToMake(target: number, state: number): number {
    const reach = this.#reach[state];
    const place = (target + MARGIN) / SPACING;
    if (place <= 0) return reach[0];
    if (place >= reach.length - 1) return 0;
    const below = Math.floor(place);
    return reach[below] + (reach[below + 1] - reach[below]) * (place - below);
  }
}
