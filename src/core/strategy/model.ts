import { boxesOf, type Box, type Card } from '../rules/card.js';
import { FACES } from '../rules/dice.js';
import { moveKey, type Move, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { servidaBonusOf } from '../rules/scoring.js';
import { pointsByHand } from './hand-points.js';
import { buildLattice, handNumber, HANDS, ROLLS } from './lattice.js';

/** One way a turn can end: these points in that box. */
export interface Ending {
  id: number;
  box: Box;
  points: number;
}

export interface BoxModel {
  bit: number;
  /** The most points that it can take. */
  top: number;
  /** The scratch first. */
  endings: Ending[];
  /** The ending of each roll, by hand number. */
  armada: Uint8Array;
  servida: Uint8Array;
  /** The only rolls worth visiting: those that score, and those that score differently when served. */
  scoring: Uint16Array;
  bonused: Uint16Array;
}

/** The lowest bit, so that writing a box always leads to a smaller state. */
const DOBLE_ALIVE = 1;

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
  readonly #generalaBit: number;
  /** 0 when the card has no Doble. */
  readonly #dobleBit: number;
  /** A state with any of these wins with five alike on a first roll. */
  readonly #instantWinBits: number;
  /** Copied from the rules, since reading objects of varying shape has the hot loops compiled again. */
  readonly #isInOrder: boolean;
  /** The Doble's box while it can only be scratched. */
  readonly #deadDoble?: BoxModel;

  constructor(rules: Rules) {
    buildLattice();
    this.rules = rules;
    this.#isInOrder = rules.obligada;
    this.fiveAlike = FACES.map((face) => handNumber([face, face, face, face, face]));
    this.#boxes = boxesOf(rules).map((box) => this.#modelBox(box, pointsByHand(box, rules)));
    this.#generalaBit = this.#bitOf('generala');
    this.#dobleBit = rules.doble ? this.#bitOf('doble') : 0;
    this.#instantWinBits = (rules.instantWin ? this.#generalaBit : 0) | (rules.dobleWins ? DOBLE_ALIVE : 0);
    if (rules.doble) this.#deadDoble = this.#modelBox('doble', new Uint16Array(HANDS));
    this.stateCount = 2 << this.#boxes.length;
  }

  #bitOf(box: Box): number {
    return 2 << boxesOf(this.rules).indexOf(box);
  }

  /** `points` is what each hand makes in the box when it is not served. */
  #modelBox(box: Box, points: Uint16Array): BoxModel {
    const bonus = servidaBonusOf(box, this.rules);
    const plain = [...new Set(points)].filter(Boolean);
    const all = [...new Set([0, ...plain, ...plain.map((value) => value + bonus)])];
    const first = this.endings.length;
    const endings = all.map((value, index) => ({ id: first + index, box, points: value }));
    this.endings.push(...endings);

    const armada = new Uint8Array(HANDS).fill(first);
    const servida = armada.slice();
    const scoring = ROLLS.filter((roll) => points[roll]);
    scoring.forEach((roll) => {
      armada[roll] = first + all.indexOf(points[roll]);
      servida[roll] = first + all.indexOf(points[roll] + bonus);
    });
    return {
      bit: this.#bitOf(box),
      top: Math.max(...all),
      endings,
      armada,
      servida,
      scoring,
      bonused: scoring.slice(bonus ? 0 : HANDS),
    };
  }

  stateOf(card: Card): number {
    let state = card.generala && this.rules.doble && card.doble === undefined ? DOBLE_ALIVE : 0;
    for (const { bit, endings } of this.#boxes) if (card[endings[0].box] === undefined) state |= bit;
    return state;
  }

  playable(state: number): BoxModel[] {
    const boxes: BoxModel[] = [];
    for (const box of this.#boxes) {
      if (!(state & box.bit)) continue;
      boxes.push(box.bit === this.#dobleBit && !(state & DOBLE_ALIVE) ? this.#deadDoble! : box);
      if (this.#isInOrder) break;
    }
    return boxes;
  }

  /** The branches of a position that the solver values. Whether one is played is still the referee's word. */
  movesAt({ cards, seat, dice, roll }: Position): Move[] {
    const boxes = this.playable(this.stateOf(cards[seat]));
    const moves = boxes.map(({ endings }): Move => ({ type: 'score', box: endings[0].box }));
    const sorted = [...dice].sort();
    // Each bit of the mask keeps one die; 31 would keep all five.
    for (let mask = 0; roll < 3 && mask < 31; mask++) {
      moves.push({ type: 'roll', keep: sorted.filter((_, index) => (mask >> index) & 1) });
    }
    return [...new Map(moves.map((move) => [moveKey(move), move])).values()];
  }

  /** The state after a box is scratched or scored. Only the Generala makes the two differ. */
  after(state: number, { bit }: BoxModel, scored: boolean): number {
    const doble = this.#dobleBit;
    if (bit === doble) return state & ~bit & ~DOBLE_ALIVE;
    return scored && bit === this.#generalaBit && state & doble ? (state & ~bit) | DOBLE_ALIVE : state & ~bit;
  }

  /** The states that one turn can lead to. */
  successors(state: number): number[] {
    const states = [];
    for (const box of this.playable(state)) {
      const scratched = this.after(state, box, false);
      const scored = this.after(state, box, true);
      states.push(scratched);
      if (scored !== scratched) states.push(scored);
    }
    return states;
  }

  /** Whether every box that is open in `later` is open in `state`. */
  hasBoxesOf(state: number, later: number): boolean {
    return !(later & ~state & ~DOBLE_ALIVE);
  }

  turnsLeft(state: number): number {
    let turns = 0;
    for (const { bit } of this.#boxes) if (state & bit) turns++;
    return turns;
  }

  /** The most points that a state can still bring. */
  top(state: number): number {
    let points = 0;
    for (const { bit, top } of this.#boxes) if (state & bit) points += top;
    return points;
  }

  canWinInstantly(state: number): boolean {
    return (state & this.#instantWinBits) > 0;
  }

  /**
   * This state and those that can follow it, as far as `solved` lacks them, each after its successors.
   * They are found one at a time, so the caller must solve each before it takes the next.
   */
  *unsolved(state: number, solved: ArrayLike<unknown>): Generator<number> {
    if (solved[state]) return;
    for (const next of this.successors(state)) if (!solved[next]) yield* this.unsolved(next, solved);
    yield state;
  }
}
