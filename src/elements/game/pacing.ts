import type { ReactiveElement } from 'lit';
import { readSpeedChoice, SPEEDS, writeSpeedChoice, type Speed } from '../../match/library/choices.js';
import type { Store } from '../../match/library/store.js';
import { prefersStillness } from '../shared/motion.js';
import { Passing } from '../shared/passing.js';
import { LATE_TAP_MS, type PressGuard } from '../table/press-guard.js';
import { PACES, type Pace } from './pace.js';

/** How much of its flight a die has made when it first meets the table. */
const FIRST_BOUNCE = 0.4;

type Host = ReactiveElement & { pace: Pace };

interface Paced {
  readonly library: { store: Store };
  readonly pressGuard: PressGuard;
}

/** How fast the game goes, and how long a press must wait until the player can have seen what it acts on. */
export class Pacing {
  readonly #host: Host;
  readonly #table: Paced;
  readonly #veil: Passing<true>;

  constructor(host: Host, table: Paced) {
    this.#host = host;
    this.#table = table;
    this.#veil = new Passing(host);
  }

  /** The visitor's choice outranks the page's, unless the page wants no waiting at all. */
  get pace(): Pace {
    const { pace } = this.#host;
    return pace === 'instant' ? pace : (readSpeedChoice(this.#table.library.store) ?? pace);
  }

  /** The card keeps quiet about dice that are still in the air. */
  get areOffersVeiled(): boolean {
    return this.#veil.value ?? false;
  }

  nextSpeed(): Speed {
    const speed = SPEEDS[(SPEEDS.indexOf(this.pace as Speed) + 1) % SPEEDS.length];
    writeSpeedChoice(this.#table.library.store, speed);
    return speed;
  }

  afterPressedRoll(): void {
    const flight = prefersStillness() ? 0 : PACES[this.pace].flight;
    if (!flight) return;
    this.#table.pressGuard.hold('.roll, generala-scorecard', flight);
    this.#table.pressGuard.hold('generala-die', flight * FIRST_BOUNCE);
    // A veiled box is disabled, which would throw the keyboard out of the card.
    if (!this.#host.shadowRoot?.activeElement?.matches('generala-scorecard')) this.#veil.show(true, flight);
  }

  /** Skip turns into Roll under the finger. */
  afterPressedSkip(): void {
    if (this.pace !== 'instant') this.#table.pressGuard.hold('.roll', LATE_TAP_MS);
  }
}
