import { boxesOf, type Box, type Card } from '../rules/card.js';
import { mostAlike } from '../rules/dice.js';
import type { Rules } from '../rules/rules.js';
import { scoreOf } from '../rules/scoring.js';
import { buildLattice, hands, HANDS, HOLDS } from './lattice.js';
import { nextSlice, sliceIsOver } from './slices.js';

/** One way a turn can end: these points in that box. */
export interface Ending {
  id: number;
  box: Box;
  points: number;
}

export interface BoxModel {
  bit: number;
  /** The scratch first. */
  endings: Ending[];
  /** The ending of each roll, by hand number. */
  armada: Uint8Array;
  servida: Uint8Array;
  /** The only rolls worth visiting: those that score, and those that score differently when served. */
  scoring: Uint16Array;
  bonused: Uint16Array;
}

/**
 * The rules as numbers. Between turns a card matters only as its *state*: a bit for each open box, and one
 * more while the Doble can score.
 */
export class Model {
  readonly rules: Rules;
  readonly endings: Ending[] = [];
  readonly fiveAlike: number[];
  readonly stateCount: number;
  readonly #boxes: BoxModel[];
  readonly #bits: Partial<Record<Box, number>> = {};
  readonly #dobleAlive: number;
  /** The Doble's box while it can only be scratched. */
  readonly #deadDoble?: BoxModel;

  constructor(rules: Rules) {
    buildLattice();
    this.rules = rules;
    const rolls = [...hands.keys()].slice(HOLDS);
    this.fiveAlike = rolls.filter((roll) => mostAlike(hands[roll]) === 5);
    this.#boxes = boxesOf(rules).map((box, index) => {
      this.#bits[box] = 1 << index;
      return this.#modelBox(box, rolls, { generala: 1 });
    });
    if (rules.doble) this.#deadDoble = this.#modelBox('doble', [], {});
    this.#dobleAlive = 1 << this.#boxes.length;
    this.stateCount = this.#dobleAlive * 2;
  }

  #modelBox(box: Box, rolls: number[], card: Card): BoxModel {
    const endings: Ending[] = [];
    const idOf = (points: number): number => {
      if (!endings.some((ending) => ending.points === points)) {
        endings.push({ id: this.endings.length, box, points });
        this.endings.push(endings.at(-1)!);
      }
      return endings.find((ending) => ending.points === points)!.id;
    };
    const scratch = idOf(0);
    const armada = new Uint8Array(HANDS).fill(scratch);
    for (const roll of rolls) armada[roll] = idOf(scoreOf(box, hands[roll], 2, card, this.rules).points);
    const scoring = Uint16Array.from(rolls.filter((roll) => armada[roll] !== scratch));
    const servida = armada.slice();
    for (const roll of scoring) servida[roll] = idOf(scoreOf(box, hands[roll], 1, card, this.rules).points);
    const bonused = scoring.filter((roll) => servida[roll] !== armada[roll]);
    return { bit: this.#bits[box]!, endings, armada, servida, scoring, bonused };
  }

  stateOf(card: Card): number {
    let state = card.generala && this.rules.doble && card.doble === undefined ? this.#dobleAlive : 0;
    for (const { bit, endings } of this.#boxes) if (card[endings[0].box] === undefined) state |= bit;
    return state;
  }

  playable(state: number): BoxModel[] {
    const boxes: BoxModel[] = [];
    for (const box of this.#boxes) {
      if (!(state & box.bit)) continue;
      boxes.push(box.bit === this.#deadDoble?.bit && !(state & this.#dobleAlive) ? this.#deadDoble : box);
      if (this.rules.obligada) break;
    }
    return boxes;
  }

  /** The state after a box is scratched or scored. Only the Generala makes the two differ. */
  after(state: number, { bit }: BoxModel, scored: boolean): number {
    const { generala, doble = 0 } = this.#bits;
    if (bit === doble) return state & ~bit & ~this.#dobleAlive;
    return scored && bit === generala && state & doble ? (state & ~bit) | this.#dobleAlive : state & ~bit;
  }

  canWinInstantly(state: number): boolean {
    return this.rules.instantWin && (state & this.#bits.generala!) > 0;
  }

  /** Fills `table` for a state and all that can follow it, last turns first. It can be stopped and taken up. */
  async fill<T>(table: T[], state: number, solve: (state: number) => T, signal?: AbortSignal): Promise<T> {
    if (table[state] !== undefined) return table[state];
    for (const box of this.playable(state)) {
      const scratched = this.after(state, box, false);
      const scored = this.after(state, box, true);
      if (table[scratched] === undefined) await this.fill(table, scratched, solve, signal);
      if (table[scored] === undefined) await this.fill(table, scored, solve, signal);
    }
    if (sliceIsOver()) await nextSlice(signal);
    return (table[state] ??= solve(state));
  }
}
