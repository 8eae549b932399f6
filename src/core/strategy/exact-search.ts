import { nextSlice, sliceIsOver } from '../time-slices.js';
import type { Model } from './model.js';
import { TurnSolver } from './turn.js';

/** Positions are kept between moves, since each move searches part of what the last one did. */
const MAX_KNOWN = 50_000;

/** The exact end of a two-seat game, both sides playing to win. */
export class ExactSearch {
  readonly #model: Model;
  readonly #turn: TurnSolver;
  readonly #known = new Map<number, number>();

  constructor(model: Model) {
    this.#model = model;
    this.#turn = new TurnSolver(model);
  }

  /** The chance of the side about to roll, which leads by `lead`. */
  async chance(mover: number, other: number, lead: number, signal?: AbortSignal): Promise<number> {
    if (this.#known.size > MAX_KNOWN) this.#known.clear();
    return this.#lookUp(mover, other, lead) ?? this.#search(mover, other, lead, signal);
  }

  /** All the leads that can no longer be caught up are one position. */
  #keyOf(mover: number, other: number, lead: number): number {
    const model = this.#model;
    const clamped = Math.max(-model.top(mover) - 1, Math.min(lead, model.top(other) + 1));
    return (clamped * model.stateCount + mover) * model.stateCount + other;
  }

  #lookUp(mover: number, other: number, lead: number): number | undefined {
    return mover || other ? this.#known.get(this.#keyOf(mover, other, lead)) : (Math.sign(lead) + 1) / 2;
  }

  async #search(mover: number, other: number, lead: number, signal?: AbortSignal): Promise<number> {
    if (!mover) return 1 - (await this.chance(other, mover, -lead, signal));
    if (sliceIsOver()) await nextSlice(signal);
    const model = this.#model;
    const boxes = model.playable(mover);
    const worths: number[] = [];
    for (const box of boxes) {
      for (const { points } of box.endings) {
        const next = model.after(mover, box, points > 0);
        const theirs = this.#lookUp(other, next, -lead - points);
        worths.push(1 - (theirs ?? (await this.#search(other, next, -lead - points, signal))));
      }
    }
    const chance = this.#turn.solveFor(boxes, worths, model.canWinInstantly(mover) ? 1 : undefined);
    this.#known.set(this.#keyOf(mover, other, lead), chance);
    return chance;
  }
}
