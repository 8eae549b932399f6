import { turnOf, type GameRecord } from '../../game/record.js';
import { heldFaces, type Face, type RollNumber } from '../../rules/dice.js';
import { replay } from '../../rules/turns.js';
import { Brain } from '../../strategy/brain.js';
import { hintAt, type Hint } from '../../strategy/hint.js';
import { oddsOf, type Odds } from '../../strategy/odds.js';
import { reviewOf, type Review } from '../../strategy/review.js';
import type { SettingsElement } from '../base/setting.js';
import { Thought } from './thought.js';

/** Hints, odds and the review. Nothing is solved until one of them is asked for. */
export class Coach {
  showsOdds = false;

  readonly #hint: Thought<Hint>;
  readonly #review: Thought<Review>;
  /** A throw's dice are one array for as long as they lie, whatever is held. */
  #askedAbout?: readonly Face[];
  /** Held so that what it solved is not freed between questions. */
  #brain?: Brain;

  constructor(host: SettingsElement) {
    this.#hint = new Thought(host);
    this.#review = new Thought(host);
  }

  askForHint(record: GameRecord): void {
    this.#askedAbout = turnOf(record).dice;
  }

  /** The hint for the dice on the table, if one was asked for. */
  hint(record: GameRecord): Hint | 'thinking' | undefined {
    const { seat, dice, roll } = turnOf(record);
    if (dice !== this.#askedAbout) return void this.#hint.forget();
    const position = { cards: replay(record).cards, seat, dice, roll: roll as RollNumber };
    return this.#hint.about(dice, (signal) => hintAt(this.#brainFor(record), position, signal)) ?? 'thinking';
  }

  odds(record: GameRecord): Odds | undefined {
    const { seat, dice, held, roll } = turnOf(record);
    if (!this.showsOdds || roll === 3) return undefined;
    return oddsOf(this.#brainFor(record), replay(record).cards[seat], heldFaces(dice, held), roll);
  }

  review(record: GameRecord): Review | undefined {
    return this.#review.about(record, (signal) => reviewOf(this.#brainFor(record), record, signal));
  }

  stopReview(): void {
    this.#review.forget();
  }

  #brainFor({ rules }: GameRecord): Brain {
    this.#brain = Brain.for(rules);
    return this.#brain;
  }
}
