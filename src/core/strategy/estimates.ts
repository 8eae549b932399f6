import { Forecasts } from './forecasts.js';
import type { Model } from './model.js';
import { WinEstimate } from './win-estimate.js';

/*
 * Attitudes to risk run from banking, below zero, to gambling. Each costs a pass over all the states to come, so
 * the opening has the fewest. The attitudes and the step suit the standard rules, and are scaled for others.
 */

/** In the opening, caution alone does well against one rival. Beating several also takes some boldness. */
const CAUTIOUS = -0.02;
const BOLD = 0.02;
const ADDED_IN_MIDDLE = [0, 0.06];
const LATE_ATTITUDES = [-0.12, -0.06, -0.02, 0, 0.02, 0.06, 0.12];
/** The points in a step of a distribution, until the late game counts single points. */
const STEP = 4;
const STANDARD_TOP = 360;

/** Each stage begins when no card has more boxes open than this. */
const MIDDLE_BOXES = 7;
const LATE_BOXES = 4;

/** An estimate for each stage of a game, finer as fewer boxes are open. */
export class Estimates {
  readonly #model: Model;
  readonly #openingOfTwo: WinEstimate;
  readonly #openingOfMore: WinEstimate;
  readonly #middle: WinEstimate;
  readonly #late: WinEstimate;

  constructor(model: Model) {
    const scale = model.top(model.stateOf({})) / STANDARD_TOP;
    // By the root, wider rules pay partly in precision and partly in time.
    const step = Math.round(STEP * Math.sqrt(scale));
    const coarse = (attitude: number) => new Forecasts(model, attitude / scale, step);
    const fine = (attitude: number) => new Forecasts(model, attitude / scale, 1);
    const cautious = coarse(CAUTIOUS);
    const bold = coarse(BOLD);
    this.#model = model;
    this.#openingOfTwo = new WinEstimate([cautious]);
    this.#openingOfMore = new WinEstimate([cautious, bold]);
    this.#middle = new WinEstimate([cautious, bold, ...ADDED_IN_MIDDLE.map(coarse)]);
    this.#late = new WinEstimate(LATE_ATTITUDES.map(fine));
  }

  /** The estimate for a table whose cards are in these states. */
  for(states: readonly number[]): WinEstimate {
    const mostOpen = Math.max(...states.map((state) => this.#model.turnsLeft(state)));
    if (mostOpen <= LATE_BOXES) return this.#late;
    return mostOpen <= MIDDLE_BOXES ? this.#middle : this.#openingFor(states);
  }

  /** Solves the opening of any table, starting with what two seats need. */
  prepare(signal?: AbortSignal): Promise<void> {
    return this.#openingOfMore.prepare([this.#model.stateOf({})], signal);
  }

  /** What a later stage adds to the opening's work is quick, since few states are left by then. */
  isReadyFor(states: readonly number[]): boolean {
    return this.#openingFor(states).hasSolved(states) || this.for(states).hasSolved(states);
  }

  #openingFor(states: readonly number[]): WinEstimate {
    return states.length === 2 ? this.#openingOfTwo : this.#openingOfMore;
  }
}
