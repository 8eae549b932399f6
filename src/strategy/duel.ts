import type { Model } from './model.js';
import type { Outlook } from './outlook.js';
import { nextSlice, sliceIsOver } from './slices.js';
import { TurnSolver } from './turn.js';

/** Searches a two-seat game turn by turn, both sides playing to win, and asks the outlook where it stops. */
export class Duel {
  readonly #model: Model;
  readonly #outlook: Outlook;
  readonly #turn: TurnSolver;
  readonly #known = new Map<number, number>();
  nodes = 0;

  constructor(model: Model, outlook: Outlook) {
    this.#model = model;
    this.#outlook = outlook;
    this.#turn = new TurnSolver(model);
  }

  #keyOf(mover: number, other: number, lead: number): number {
    return (lead * this.#model.stateCount + mover) * this.#model.stateCount + other;
  }

  /** The chance of the side about to roll, which leads by `lead`. */
  async chance(mover: number, other: number, lead: number, depth: number, signal?: AbortSignal): Promise<number> {
    const model = this.#model;
    const key = this.#keyOf(mover, other, lead);
    if (this.#known.has(key)) return this.#known.get(key)!;
    if (sliceIsOver()) await nextSlice(signal);
    let chance;
    this.nodes++;
    if (!depth || !mover) {
      chance = 1 - this.#outlook.chance({ state: other, total: 0 }, [{ state: mover, total: lead }]);
    } else {
      const boxes = model.playable(mover);
      const worth: number[] = [];
      for (const box of boxes) {
        for (const { id, points } of box.endings) {
          const next = model.after(mover, box, points > 0);
          const theirs = this.#known.get(this.#keyOf(other, next, -lead - points));
          worth[id] = 1 - (theirs ?? (await this.chance(other, next, -lead - points, depth - 1, signal)));
        }
      }
      this.#turn.worth.set(worth);
      chance = this.#turn.solve(boxes, model.canWinInstantly(mover) ? 1 : undefined);
    }
    this.#known.set(key, chance);
    return chance;
  }
}
