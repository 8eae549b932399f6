import { check, checkObject, checkOneOf, checkWhole, isDay, isList } from '../../../core/check.js';
import type { Day } from '../../../core/days/day.js';
import type { GameRecord } from '../../../core/game/record.js';
import { parseVersioned } from '../../../core/game/saved-json.js';
import { thrownDice, type Thrown } from '../../../core/game/verify.js';
import { checkCommitment } from '../../../core/protocol/commitment.js';
import type { Face } from '../../../core/rules/dice.js';
import type { Parse, Store } from '../../../storage/store.js';

const VERDICTS = ['fair', 'forged', 'unchecked'] as const;

type Verdict = (typeof VERDICTS)[number];

/** What a server is held to for one day. The dice are everyone's, so it says nothing of who played. */
export interface SeenDay {
  /** As it was first seen. */
  commitment: string;
  /** Each die that was thrown, as four digits or five: its round, roll, place and face. */
  dice: number[];
  verdict?: Verdict;
  /** The finished game that was put into this browser's history, which may since have been deleted there. */
  listedId?: string;
}

const FORMAT = 'generala-ranked';
const DAYS_KEPT = 7;

const parse: Parse<{ days: Record<Day, SeenDay> }> = (text) => {
  const stored = parseVersioned(text, FORMAT);
  checkObject('days', stored.days);
  for (const [day, seen] of Object.entries(stored.days)) {
    check(isDay(day), 'each of days', day, 'a date');
    checkObject('a day', seen);
    checkCommitment(seen.commitment);
    check(isList(seen.dice), 'dice', seen.dice, 'a list');
    for (const die of seen.dice) checkWhole('a die', die, 1101, 99_999);
    checkOneOf('verdict', seen.verdict ?? 'fair', VERDICTS);
  }
  return stored as { days: Record<Day, SeenDay> };
};

const digitsOf = ({ round, roll, die, face }: Thrown): number => Number([round, roll, die, face].join(''));

export function thrownOf(digits: number): Thrown {
  const [round, roll, die] = [1000, 100, 10].map((unit) => Math.floor(digits / unit));
  return { turn: round, round, seat: 0, roll: roll % 10, die: die % 10, face: (digits % 10) as Face };
}

/** The last days on which this browser was dealt dice by one server. */
export class SeenDays {
  readonly #store: Store;
  readonly #name: string;

  constructor(store: Store, server: string) {
    this.#store = store;
    this.#name = `ranked:${server}`;
  }

  /** From the oldest. */
  get all(): Record<Day, SeenDay> {
    return this.#store.read(this.#name, parse)?.days ?? {};
  }

  /** No die is ever taken out, so a server cannot mend one that it dealt wrongly. */
  note(day: Day, commitment: string, record: GameRecord): void {
    const seen = this.all[day] ?? { commitment, dice: [] };
    const dice = [...new Set([...seen.dice, ...thrownDice(record).map(digitsOf)])];
    if (dice.length > seen.dice.length) this.amend(day, { ...seen, dice });
  }

  amend(day: Day, change: Partial<SeenDay>): void {
    const all = { ...this.all, [day]: { ...this.all[day], ...change } };
    const kept = Object.keys(all).sort().slice(-DAYS_KEPT);
    const stored = {
      format: FORMAT,
      version: 1,
      days: Object.fromEntries(kept.map((each) => [each, all[each]])),
    };
    this.#store.write(this.#name, parse, stored);
  }

  /** Tells when another window has been dealt dice. Returns a way to stop. */
  watch(onChange: () => void): () => void {
    const stop = this.#store.area?.watch(
      (key) => key && this.#store.nameOf(key) === this.#name && onChange(),
    );
    return stop ?? (() => {});
  }
}
