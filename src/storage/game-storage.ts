import { copy } from '../core/game/state.js';
import { asSaved, type AsSaved } from '../core/game/table.js';
import { rulesKey, type Rules } from '../core/rules/rules.js';
import { nextSlice, sliceIsOver } from '../core/time-slices.js';
import type { VersionedSave } from './saves/versioned-save.js';
import { recordOf } from './history/finished-game.js';
import { History } from './history/history.js';
import { isOver, type BaseRecord, type RecordKind } from './records/record-kind.js';
import { Saves } from './saves/saves.js';
import type { Store } from './store.js';

/** What statistics need of a library, whatever its kind. */
export type AnyGameStorage = Pick<GameStorage<BaseRecord>, 'store' | 'kind' | 'history' | 'clear'>;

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
    this.saves = new Saves(store, kind, (save) => {
      if (this.#predatesHistory(save)) this.history.put(save.record, { at: 1, isCounted: true });
    });
  }

  /** Newest first, each as `load` takes it. */
  async finishedGames(): Promise<AsSaved<Saved>[]> {
    const listed = this.history.list().filter(({ game }) => game.plays);
    const readers = [
      ...listed.map(
        ({ id, game }) =>
          () =>
            recordOf(this.kind, id, game),
      ),
      ...this.saves.untouchedSlots().map((slot) => () => this.#earlierGameIn(slot)),
    ];
    const games = new Map<string, AsSaved<Saved>>();
    for (const read of readers) {
      if (sliceIsOver()) await nextSlice();
      const record = read();
      if (record && !games.has(record.id)) games.set(record.id, copy(asSaved(record)));
    }
    return [...games.values()];
  }

  /** Forgets the finished games under these rules. */
  clear(rules: Rules): void {
    const key = rulesKey(rules);
    this.history.clear(key);
    for (const slot of this.saves.untouchedSlots()) {
      const record = this.#earlierGameIn(slot);
      if (record && rulesKey(record.rules) === key) this.saves.remove(slot);
    }
  }

  /** A game that a release with no history finished, counted, and left on its table. */
  #predatesHistory({ record, changes }: VersionedSave<Saved>): boolean {
    return !changes.length && isOver(this.kind, record);
  }

  #earlierGameIn(slot: string): Saved | undefined {
    const save = this.saves.read(slot);
    return save && this.#predatesHistory(save) ? save.record : undefined;
  }
}
