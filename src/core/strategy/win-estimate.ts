import type { Forecasts } from './forecasts.js';

/** A seat between turns. */
export interface SeatState {
  state: number;
  total: number;
}

/** Estimates chances to win by comparing what each card can still bring. */
export class WinEstimate {
  /** One for each attitude to risk that a seat may take. */
  readonly #attitudes: readonly Forecasts[];

  /** All must count in the same steps. */
  constructor(attitudes: readonly Forecasts[]) {
    this.#attitudes = attitudes;
  }

  async prepare(states: readonly number[], signal?: AbortSignal): Promise<void> {
    for (const forecasts of this.#attitudes) {
      for (const state of states) await forecasts.prepare(state, signal);
    }
  }

  hasSolved(states: readonly number[]): boolean {
    return this.#attitudes.every((forecasts) => states.every((state) => forecasts.hasSolved(state)));
  }

  /** The chance of `own` with its best attitude, against the rivals' best answer. All must be prepared. */
  chance(own: SeatState, rivals: readonly SeatState[]): number {
    const choices = this.#attitudes.map((forecasts) => forecasts.of(own.state));
    const beatsAll = new Float64Array(choices[0].chances.length);
    const atWorst = choices.map(() => Infinity);
    for (const answer of this.#attitudes) {
      let noRivalInstant = 1;
      beatsAll.fill(1);
      for (const { state, total } of rivals) {
        const rival = answer.of(state);
        multiplyByChanceToBeat(beatsAll, rival.chances, (own.total - total) / answer.step);
        noRivalInstant *= 1 - rival.instantWin;
      }
      choices.forEach(({ chances, instantWin }, index) => {
        // When both sides would win instantly, each comes first about half the time.
        let chance = (instantWin * (1 + noRivalInstant)) / 2;
        for (let steps = 0; steps < chances.length; steps++) chance += chances[steps] * beatsAll[steps];
        atWorst[index] = Math.min(atWorst[index], chance);
      });
    }
    return Math.max(...atWorst);
  }
}

/** For each number of steps still to make, with this lead, the chance to end above the rival; a tie is half. */
function multiplyByChanceToBeat(target: Float64Array, rival: Float32Array, lead: number): void {
  const shift = Math.round(lead);
  const tieShare = 0.5 + lead - shift;
  let below = 0;
  for (let level = 0; level < Math.min(shift, rival.length); level++) below += rival[level];
  for (let steps = 0, level = shift; steps < target.length; steps++, level++) {
    const tie = level >= 0 && level < rival.length ? rival[level] : 0;
    target[steps] *= below + tie * tieShare;
    below += tie;
  }
}
