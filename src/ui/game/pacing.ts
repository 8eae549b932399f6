import type { ReactiveElement } from 'lit';
import { readSpeedChoice, SPEEDS, writeSpeedChoice, type Speed } from '../../storage/preferences.js';
import type { Store } from '../../storage/store.js';
import { prefersStillness } from '../base/motion.js';
import { TimedValue } from '../base/timed-value.js';
import { LATE_TAP_MS, type PressGuard } from '../widget/press-guard.js';
import { PACES, type Pace } from './pace.js';

/** How much of its flight a die has made when it first meets the table. */
const FIRST_BOUNCE = 0.4;

type Host = ReactiveElement & { pace: Pace };

interface Paced {
  readonly storage: { store: Store };
  readonly pressGuard: PressGuard;
}

/** How fast the game goes, and how long a press must wait until the player can have seen what it acts on. */
export class Pacing {
  readonly #host: Host;
  readonly #table: Paced;
  readonly #hidesOffers: TimedValue<true>;

  constructor(host: Host, table: Paced) {
    this.#host = host;
    this.#table = table;
    this.#hidesOffers = new TimedValue(host);
  }

  /** The visitor's choice outranks the page's, unless the page wants no waiting at all. */
  get pace(): Pace {
    const { pace } = this.#host;
    return pace === 'instant' ? pace : (readSpeedChoice(this.#table.storage.store) ?? pace);
  }

  /** The card keeps quiet about dice that are still in the air. */
  get areOffersHidden(): boolean {
    return this.#hidesOffers.value ?? false;
  }

  nextSpeed(): Speed {
    const speed = SPEEDS[(SPEEDS.indexOf(this.pace as Speed) + 1) % SPEEDS.length];
    writeSpeedChoice(this.#table.storage.store, speed);
    return speed;
  }

  afterPressedRoll(): void {
    const flight = prefersStillness() ? 0 : PACES[this.pace].flight;
    if (!flight) return;
    this.#table.pressGuard.hold('.roll, generala-scorecard', flight);
    this.#table.pressGuard.hold('generala-die', flight * FIRST_BOUNCE);
    // A veiled box is disabled, which would throw the keyboard out of the card.
    if (!this.#host.shadowRoot?.activeElement?.matches('generala-scorecard'))
      this.#hidesOffers.show(true, flight);
  }

  /** Skip turns into Roll under the finger. */
  afterPressedSkip(): void {
    if (this.pace !== 'instant') this.#table.pressGuard.hold('.roll', LATE_TAP_MS);
  }
}
