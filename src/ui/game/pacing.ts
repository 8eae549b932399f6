import type { ReactiveElement } from 'lit';
import { readSpeedChoice, SPEEDS, writeSpeedChoice, type Speed } from '../../storage/preferences.js';
import type { Store } from '../../storage/store.js';
import { prefersStillness } from '../base/motion.js';
import { TimedValue } from '../base/timed-value.js';
import type { PartRegistry } from '../widget/part-registry.js';
import { LATE_TAP_MS, type PressGuard } from '../widget/press-guard.js';
import { PACES, type Pace } from './pace.js';

/** How much of its flight a die has made when it first meets the table. */
const FIRST_BOUNCE = 0.4;

interface PacingDeps {
  readonly host: ReactiveElement & { pace: Pace };
  readonly storage: { store: Store };
  readonly pressGuard: PressGuard;
  readonly parts: PartRegistry;
}

/** How fast the game goes, and how long a press must wait until the player can have seen what it acts on. */
export class Pacing {
  readonly #game: PacingDeps;
  readonly #hidesOffers: TimedValue<true>;

  constructor(game: PacingDeps) {
    this.#game = game;
    this.#hidesOffers = new TimedValue(game.host);
  }

  /** The visitor's choice outranks the page's, unless the page wants no waiting at all. */
  get pace(): Pace {
    const { pace } = this.#game.host;
    return pace === 'instant' ? pace : (readSpeedChoice(this.#game.storage.store) ?? pace);
  }

  /** The card shows no points for dice that are still in the air. */
  get areOffersHidden(): boolean {
    return this.#hidesOffers.value ?? false;
  }

  nextSpeed(): Speed {
    const speed = SPEEDS[(SPEEDS.indexOf(this.pace as Speed) + 1) % SPEEDS.length];
    writeSpeedChoice(this.#game.storage.store, speed);
    return speed;
  }

  afterPressedRoll(): void {
    const flight = prefersStillness() ? 0 : PACES[this.pace].flight;
    if (!flight) return;
    this.#game.pressGuard.block('button.roll', flight);
    this.#game.pressGuard.block('generala-scorecard', flight);
    this.#game.pressGuard.block('generala-die', flight * FIRST_BOUNCE);
    // A box with no offer is disabled, which would throw the keyboard out of the card.
    const isInCard = this.#game.parts
      .all('generala-scorecard')
      .some(({ shadowRoot }) => shadowRoot?.activeElement);
    if (!isInCard) this.#hidesOffers.show(true, flight);
  }

  /** Skip turns into Roll under the finger. */
  afterPressedSkip(): void {
    if (this.pace !== 'instant') this.#game.pressGuard.block('button.roll', LATE_TAP_MS);
  }
}
