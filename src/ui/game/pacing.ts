import { readSpeedChoice, SPEEDS, writeSpeedChoice, type Speed } from '../../storage/preferences.js';
import type { Store } from '../../storage/store.js';
import { prefersStillness } from '../base/motion.js';
import { LATE_TAP_MS, type PressGuard } from '../widget/press-guard.js';
import { PACES, type Pace } from './pace.js';
import { FIRST_REST } from './throw/timing.js';

interface PacingDeps {
  readonly host: { pace: Pace };
  readonly storage: { store: Store };
  readonly pressGuard: PressGuard;
}

/** How fast the game goes, and how long a press must wait until the player can have seen what it acts on. */
export class Pacing {
  readonly #game: PacingDeps;

  constructor(game: PacingDeps) {
    this.#game = game;
  }

  /** The visitor's choice outranks the page's, unless the page wants no waiting at all. */
  get pace(): Pace {
    const { pace } = this.#game.host;
    return pace === 'instant' ? pace : (readSpeedChoice(this.#game.storage.store) ?? pace);
  }

  /** How long the dice are in the air. */
  get flightMs(): number {
    return prefersStillness() ? 0 : PACES[this.pace].flight;
  }

  /** How long it takes to see a throw and read a line about it. It is 0 where the page wants no waiting. */
  get lookMs(): number {
    const { flight, cheer } = PACES[this.pace];
    return flight && flight + cheer;
  }

  nextSpeed(): Speed {
    const speed = SPEEDS[(SPEEDS.indexOf(this.pace as Speed) + 1) % SPEEDS.length];
    writeSpeedChoice(this.#game.storage.store, speed);
    return speed;
  }

  /** A second press is as likely to be a slip after a short throw, or none, as during a long one. */
  afterPressedRoll(): void {
    this.#blockRoll(Math.max(this.flightMs, LATE_TAP_MS));
    this.#game.pressGuard.block('generala-die', this.flightMs * FIRST_REST);
  }

  /** The button under the finger has changed its meaning: from Skip to Roll, or to the answer to a question. */
  afterMeaningChanged(): void {
    this.#blockRoll(LATE_TAP_MS);
  }

  #blockRoll(milliseconds: number): void {
    if (this.pace !== 'instant') this.#game.pressGuard.block('button.roll', milliseconds);
  }
}
