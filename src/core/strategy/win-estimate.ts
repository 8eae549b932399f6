import { nextSlice, sliceIsOver } from '../time-slices.js';
import type { Model } from './model.js';
import { TurnSolver } from './turn.js';

/**
 * Attitudes to risk, from banking to gambling: each plays for the most expected ±exp(attitude × points).
 * They suit the standard rules, and are scaled for others.
 */
const ATTITUDES = [-0.12, -0.06, -0.02, 0, 0.02, 0.06, 0.12];
const STANDARD_TOP = 360;

/** What a card can still bring when played to the end with one attitude. */
interface Prospect {
  /** The sure points that this attitude would take in exchange. */
  equivalent: number;
  /** The chance of each number of points, in steps. It leaves out the games won instantly. */
  chances: Float32Array;
  instantWin: number;
}

/** A seat between turns. */
export interface SeatState {
  state: number;
  total: number;
}

/** Estimates chances to win by comparing what each card can still bring. */
export class WinEstimate {
  readonly #model: Model;
  readonly #turn: TurnSolver;
  readonly #attitudes: number[];
  /** Points per step of a distribution. More than one trades precision for time and memory. */
  readonly #step: number;
  readonly #prospects: Prospect[][];
  readonly #solved: Uint8Array;
  readonly #beatsAll: Float64Array;

  constructor(model: Model, step: number) {
    const top = model.top(model.stateOf({}));
    this.#model = model;
    this.#turn = new TurnSolver(model);
    this.#step = step;
    this.#attitudes = ATTITUDES.map((attitude) => (attitude * STANDARD_TOP) / top);
    this.#beatsAll = new Float64Array(Math.ceil(top / step) + 16);
    this.#solved = new Uint8Array(model.stateCount);
    this.#prospects = new Array<Prospect[]>(model.stateCount);
    this.#prospects[0] = ATTITUDES.map(() => ({ equivalent: 0, chances: Float32Array.of(1), instantWin: 0 }));
  }

  async prepare(state: number, signal?: AbortSignal): Promise<void> {
    for (const next of this.#model.unsolved(state, this.#solved)) {
      if (sliceIsOver()) await nextSlice(signal);
      this.#prospects[next] ??= this.#attitudes.map((_, index) => this.#solve(next, index));
      this.#solved[next] = 1;
    }
  }

  hasSolved(state: number): boolean {
    return this.#prospects[state] !== undefined;
  }

  #solve(state: number, index: number): Prospect {
    const model = this.#model;
    const attitude = this.#attitudes[index];
    const utility = (points: number) => (attitude ? Math.exp(attitude * points) / attitude : points);
    const boxes = model.playable(state);
    const branches = [];
    for (const box of boxes) {
      for (const { id, points } of box.endings) {
        const rest = this.#prospects[model.after(state, box, points > 0)][index];
        this.#turn.worth[id] = utility(points + rest.equivalent);
        branches.push({ id, steps: points / this.#step, rest });
      }
    }
    const value = this.#turn.solve(boxes);
    const endings = this.#turn.endingChances(0, 0, model.canWinInstantly(state));

    const taken = branches.filter(({ id }) => endings[id]);
    const chances = new Float32Array(
      Math.max(...taken.map(({ steps, rest }) => Math.ceil(steps) + rest.chances.length)),
    );
    let instantWin = 1;
    for (const { id, steps, rest } of taken) {
      // Points that fall between two steps are shared between them, which keeps the mean.
      const beyond = steps % 1;
      addShifted(chances, rest.chances, Math.floor(steps), endings[id] * (1 - beyond));
      if (beyond) addShifted(chances, rest.chances, Math.ceil(steps), endings[id] * beyond);
      instantWin -= endings[id] * (1 - rest.instantWin);
    }
    return { equivalent: attitude ? Math.log(value * attitude) / attitude : value, chances, instantWin };
  }

  /** The chance of `own` with its best attitude, against the rivals' best answer. All must be prepared. */
  chance(own: SeatState, rivals: readonly SeatState[]): number {
    const prospects = this.#prospects[own.state];
    const length = Math.max(...prospects.map(({ chances }) => chances.length));
    const beatsAll = this.#beatsAll;
    const atWorst = prospects.map(() => Infinity);
    for (let answer = 0; answer < prospects.length; answer++) {
      let noRivalInstant = 1;
      beatsAll.fill(1, 0, length);
      for (const { state, total } of rivals) {
        const rival = this.#prospects[state][answer];
        multiplyByChanceToBeat(beatsAll, length, rival.chances, (own.total - total) / this.#step);
        noRivalInstant *= 1 - rival.instantWin;
      }
      prospects.forEach(({ chances, instantWin }, index) => {
        // When both sides would win instantly, each comes first about half the time.
        let chance = (instantWin * (1 + noRivalInstant)) / 2;
        for (let steps = 0; steps < chances.length; steps++) chance += chances[steps] * beatsAll[steps];
        atWorst[index] = Math.min(atWorst[index], chance);
      });
    }
    return Math.max(...atWorst);
  }
}

function addShifted(target: Float32Array, source: Float32Array, shift: number, weight: number): void {
  for (let index = 0; index < source.length; index++) target[index + shift] += source[index] * weight;
}

/** For each number of steps still to make, with this lead, the chance to end above the rival; a tie is half. */
function multiplyByChanceToBeat(
  target: Float64Array,
  length: number,
  rival: Float32Array,
  lead: number,
): void {
  const shift = Math.round(lead);
  const tieShare = 0.5 + lead - shift;
  let below = 0;
  for (let level = 0; level < Math.min(shift, rival.length); level++) below += rival[level];
  for (let steps = 0, level = shift; steps < length; steps++, level++) {
    const tie = level >= 0 && level < rival.length ? rival[level] : 0;
    target[steps] *= below + tie * tieShare;
    below += tie;
  }
}
