import { copy } from '../core/game/state.js';
import { asSaved, type AsSaved, type BaseRecord } from '../core/game/table.js';
import { rulesKey, type Rules } from '../core/rules/rules.js';
import { nextSlice, sliceIsOver } from '../core/time-slices.js';
import { recordOf } from './history/finished-game.js';
import { History } from './history/history.js';
import { withTally, type Stats } from './history/stats.js';
import { LEGACY_ORIGIN, legacyGameIn, legacySlotOrder, legacyStats } from './legacy.js';
import type { RecordKind } from './records/record-kind.js';
import { Saves } from './saves/saves.js';
import type { Store } from './store.js';

/** The saved and the finished games of one kind, under one `storage-key`. */
export class GameStorage<Saved extends BaseRecord> {
  readonly store: Store;
  readonly kind: RecordKind<Saved>;
  readonly saves: Saves<Saved>;
  readonly history: History<Saved>;

  constructor(store: Store, kind: RecordKind<Saved>) {
    this.store = store;
    this.kind = kind;
    this.history = new History(store, kind);
    this.saves = new Saves(store, kind, {
      unstampedOrder: () => legacySlotOrder(store, kind.name),
      beforeDropping: (save) => {
        const game = legacyGameIn(kind, save);
        if (game) this.history.put(game, LEGACY_ORIGIN);
      },
    });
    store.onFull = (size) => this.history.makeSpace(size);
  }

  /** Newest first, each as `load` takes it. */
  async finishedGames(): Promise<AsSaved<Saved>[]> {
    const games = new Map<string, AsSaved<Saved>>();
    for (const { id, game } of this.history.list()) {
      if (sliceIsOver()) await nextSlice();
      if (game.plays) games.set(id, copy(asSaved(recordOf(this.kind, id, game))));
    }
    for (const record of await this.legacyGames()) {
      if (!games.has(record.id)) games.set(record.id, copy(asSaved(record)));
    }
    return [...games.values()];
  }

  /** The finished games that the first release left on their tables. */
  async legacyGames(signal?: AbortSignal): Promise<Saved[]> {
    const games = [];
    for (const slot of this.saves.unstampedSlots()) {
      if (sliceIsOver()) await nextSlice(signal);
      games.push(legacyGameIn(this.kind, this.saves.read(slot)));
    }
    return games.filter((game) => game !== undefined);
  }

  /** What the people at this browser have done under these rules. */
  stats(rules: Rules, exceptId?: string): Stats {
    const key = rulesKey(rules);
    const tallies = this.history.tallies(exceptId).filter((tally) => tally.rules === key);
    return tallies.reduce(withTally, legacyStats(this.store, this.kind.name, key));
  }
}
