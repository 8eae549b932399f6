import { nextSlice, sliceIsOver } from '../time-slices.js';
import type { BoxModel, Model } from './model.js';
import { TurnSolver } from './turn.js';

/** What a card can still bring when played to the end with one attitude to risk. */
export interface Forecast {
  /** The sure points that this attitude would take in exchange. */
  equivalent: number;
  /** The chance of each number of points, in steps. It leaves out the games won instantly. */
  chances: Float32Array;
  instantWin: number;
}

/** The forecast of each state, when played for the most expected ±exp(attitude × points). */
export class Forecasts {
  /** The points in each step of a distribution. */
  readonly step: number;
  readonly #model: Model;
  readonly #turn: TurnSolver;
  readonly #attitude: number;
  readonly #forecasts: Forecast[];

  constructor(model: Model, attitude: number, step: number) {
    this.#model = model;
    this.#turn = new TurnSolver(model);
    this.#attitude = attitude;
    this.step = step;
    this.#forecasts = new Array<Forecast>(model.stateCount);
    this.#forecasts[0] = { equivalent: 0, chances: Float32Array.of(1), instantWin: 0 };
  }

  /** The state must be prepared. */
  of(state: number): Forecast {
    return this.#forecasts[state];
  }

  hasSolved(state: number): boolean {
    return this.#forecasts[state] !== undefined;
  }

  async prepare(start: number, signal?: AbortSignal): Promise<void> {
    for (const state of this.#model.unsolved(start, this.#forecasts)) {
      if (sliceIsOver()) await nextSlice(signal);
      this.#forecasts[state] ??= this.#solve(state);
    }
  }

  #solve(state: number): Forecast {
    const model = this.#model;
    const boxes = model.playable(state);
    const equivalent = this.#playTurn(state, boxes);
    const endings = this.#turn.endingChances(0, 0, model.canWinInstantly(state));
    // Each turn may round its points up by a step.
    const chances = new Float32Array(Math.floor(model.top(state) / this.step) + model.turnsLeft(state) + 1);
    let instantWin = 1;
    for (const box of boxes) {
      for (const { id, points } of box.endings) {
        if (!endings[id]) continue;
        const rest = this.#forecasts[model.after(state, box, points > 0)];
        addShifted(chances, rest.chances, points / this.step, endings[id]);
        instantWin -= endings[id] * (1 - rest.instantWin);
      }
    }
    return { equivalent, chances, instantWin };
  }

  /** Solves the turn for this attitude, and returns the state's equivalent. */
  #playTurn(state: number, boxes: BoxModel[]): number {
    const attitude = this.#attitude;
    for (const box of boxes) {
      for (const { id, points } of box.endings) {
        const sure = points + this.#forecasts[this.#model.after(state, box, points > 0)].equivalent;
        this.#turn.worth[id] = attitude ? Math.exp(attitude * sure) / attitude : sure;
      }
    }
    const value = this.#turn.solve(boxes);
    return attitude ? Math.log(value * attitude) / attitude : value;
  }
}

/** A shift that falls between two steps is shared between them, which keeps the mean. */
function addShifted(target: Float32Array, source: Float32Array, shift: number, weight: number): void {
  const whole = Math.floor(shift);
  const farWeight = weight * (shift - whole);
  const nearWeight = weight - farWeight;
  let carried = 0;
  for (let index = 0; index < source.length; index++) {
    target[whole + index] += source[index] * nearWeight + carried;
    carried = source[index] * farWeight;
  }
  target[whole + source.length] += carried;
}
