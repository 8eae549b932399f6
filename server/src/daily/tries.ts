import { newRecord } from '../../../src/core/game/record.js';
import { PERSON } from '../../../src/core/game/table.js';
import type { Intent } from '../../../src/core/match/strategies.js';
import { totalOf } from '../../../src/core/rules/card.js';
import { replay } from '../../../src/core/rules/turns.js';
import { dealerOf } from '../game/dealer.js';
import { play } from '../game/play.js';
import type { Player } from '../players/player.js';
import { Refusal, refuseUnless } from '../refusal.js';
import { sha256 } from '../secrets.js';
import type { Solver } from '../solver/solver.js';
import type { Store } from '../store/store.js';
import { closingTimeOf, RECORDS_KEPT_MS, type StoredDay } from './day.js';
import { isMarked } from './erased-tries.js';
import { TryStore, type StoredTry } from './try-store.js';

const CLOSED = 'that day has closed';

/** Its id is the same on every device before anything is stored, and is made of nothing secret. */
function blankTry({ day, rules, commitment }: StoredDay, playerId: string): StoredTry {
  const id = sha256(`${commitment}:${playerId}`).slice(0, 20);
  const record = { ...newRecord({ rules, seats: [PERSON], seed: null }), id };
  return { day, playerId, version: 0, status: 'playing', record };
}

/** What can be asked of a player's try. No die is told until the roll that threw it is stored. */
export class Tries {
  readonly #store: Store;
  readonly #tries: TryStore;
  readonly #solver: Solver;

  constructor(store: Store, solver: Solver) {
    this.#store = store;
    this.#tries = new TryStore(store);
    this.#solver = solver;
  }

  async read(day: StoredDay, player: Player): Promise<StoredTry> {
    const isKept = Date.now() < closingTimeOf(day) + RECORDS_KEPT_MS;
    refuseUnless(isKept, 'no_day', "that day's games are no longer kept");
    const stored = await this.#tries.find(day.day, player.id);
    if (stored) return stored;
    const isUsed = !day.isClosed && (await this.#store.read((db) => isMarked(db, day.secret, player)));
    refuseUnless(!isUsed, 'try_used', "this user had that day's try before they were erased");
    return blankTry(day, player.id);
  }

  async move(day: StoredDay, player: Player, version: number, move: Intent): Promise<StoredTry> {
    refuseUnless(!day.isClosed, 'day_over', CLOSED);
    const before = await this.read(day, player);
    refuseUnless(
      version === before.version,
      'other_version',
      `the try is at version ${before.version}, not ${version}`,
    );
    refuseUnless(
      version > 0 || Date.now() < day.endsAt,
      'day_over',
      'that day has ended, so no try can begin',
    );
    const moved = { ...before, ...play(before.record, 0, move, dealerOf(day.secret)), version: version + 1 };
    if (await this.#save(moved)) return moved;
    refuseUnless(await this.#tries.isOpen(day.day), 'day_over', CLOSED);
    throw new Refusal('other_version', `the try has moved on from version ${version}`);
  }

  async #save(moved: StoredTry): Promise<boolean> {
    const { version, status, record } = moved;
    if (version === 1) return this.#tries.begin(moved);
    if (status === 'playing') return this.#tries.replace(moved);
    const givenAway = await this.#solver.ask('givenAway', record);
    return this.#tries.finish(moved, totalOf(replay(record).cards[0]), givenAway);
  }
}
