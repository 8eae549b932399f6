import { newId } from '../../core/game/identity.js';
import { tableKey, unmarked, type BaseRecord, type Table } from '../../core/game/table.js';
import { GameStorage } from '../game-storage.js';
import { rememberNames } from '../names.js';
import { readSetupChoice, writeSetupChoice } from '../preferences.js';
import type { RecordKind } from '../records/record-kind.js';
import { Store, type StorageArea } from '../store.js';
import { SaveSync } from './save-sync.js';

/** What a page's attributes say about the table and its storage. */
export interface TableConfig {
  table: Table;
  storageKey: string;
  /** The storage that all windows share, and this window's own. None if storage is not to be touched. */
  areas: { shared: StorageArea; own: StorageArea } | undefined;
  /** Visitors may choose another table. */
  hasSetup: boolean;
  /** At a table with no seed, each game is dealt from a fresh one, so that its dice can be passed on. */
  dealsSeeds?: boolean;
  /** A game here is not a first try, whatever this browser has played. */
  isPractice?: boolean;
  /** A link asked for this table, so nothing that was left open earlier may take its place. */
  isFromLink?: boolean;
}

/** The table and the save that a config leads to. Working one out only reads, so it can be done ahead of time. */
export class TableSelection<Saved extends BaseRecord> {
  readonly config: TableConfig;
  readonly storage: GameStorage<Saved>;
  readonly sync: SaveSync<Saved>;
  /** The game is the one that was being played before this config. */
  readonly isSameGame: boolean = false;
  readonly #windowStore: Store;
  /** A change of attributes outranks a choice made before it on this page, but not one from an earlier visit. */
  #hasChosen: boolean;

  readonly blankAt = (table: Table): Saved => {
    const { kind, store } = this.storage;
    const blank = kind.blank(
      { ...table, seed: table.seed ?? (this.config.dealsSeeds ? newId() : null) },
      store,
    );
    return this.config.isPractice ? { ...blank, assisted: true } : blank;
  };

  constructor(kind: RecordKind<Saved>, config: TableConfig, before?: TableSelection<Saved>) {
    const { storageKey, areas } = config;
    const isSameKey = before?.config.storageKey === storageKey;
    const isSameStore = isSameKey && before.config.areas === areas;
    const storage = isSameStore
      ? before.storage
      : new GameStorage(new Store(storageKey, areas?.shared), kind);
    this.config = config;
    this.storage = storage;
    this.#windowStore = new Store(storageKey, areas?.own);
    this.#hasChosen = before ? before.#hasChosen : false;

    if (!isSameKey || tableKey(before.config.table) !== tableKey(config.table)) {
      // A choice is of seats and rules, so it outlasts a new seed, such as the next day's.
      const isOutranked =
        isSameKey &&
        this.#hasChosen &&
        tableKey({ ...before.config.table, seed: config.table.seed }) !== tableKey(config.table);
      const choice = isOutranked ? undefined : this.#choice;
      this.sync = new SaveSync(storage, choice ?? config.table, this.blankAt);
    } else if (!isSameStore && areas && kind.isBlank(before.sync.record)) {
      this.sync = new SaveSync(storage, before.sync.table, this.blankAt);
    } else {
      this.sync = isSameStore
        ? before.sync
        : new SaveSync(storage, before.sync.table, this.blankAt, before.sync);
      this.isSameGame = true;
    }
  }

  /** The table for the next game here: the people as they are now, and the table's own seed. */
  get tableNow(): Table {
    const { record, table } = this.sync;
    return { ...record, seats: unmarked(record.seats), seed: table.seed };
  }

  /** Visitors may choose, and have neither done so nor begun to play. */
  get awaitsChoice(): boolean {
    return this.config.hasSetup && !this.#choice && this.storage.kind.isBlank(this.sync.record);
  }

  /** Makes a reload of this window come back to its table, whatever another window chooses meanwhile. */
  rememberForWindow(table = this.sync.table): void {
    if (this.config.hasSetup)
      writeSetupChoice(this.#windowStore, this.storage.kind.name, this.config.table, table);
  }

  /** Remembers a visitor's choice, and gives the table at which it is played. */
  choose(chosen: Table): Table {
    const { store, kind } = this.storage;
    const table = this.isHere(chosen) ? this.sync.table : chosen;
    this.#hasChosen = true;
    writeSetupChoice(store, kind.name, this.config.table, table);
    rememberNames(store, chosen.seats);
    this.rememberForWindow(table);
    return table;
  }

  /** Whether this is the table as it was chosen, or as its people are now. */
  isHere(table: Table): boolean {
    return [this.sync.table, this.tableNow].some((here) => tableKey(here) === tableKey(table));
  }

  /** The table that this window had, while a game lies there; or else the one chosen last in any window. */
  get #choice(): Table | undefined {
    const { store, kind, saves } = this.storage;
    const { hasSetup, table } = this.config;
    const latest = hasSetup ? readSetupChoice(store, kind.name, table) : undefined;
    const own = latest && readSetupChoice(this.#windowStore, kind.name, table);
    return own && saves.slotsAt(own).length ? own : latest;
  }
}

export const isSameConfig = (one: TableConfig, other: TableConfig): boolean =>
  one.storageKey === other.storageKey &&
  one.areas === other.areas &&
  one.hasSetup === other.hasSetup &&
  one.dealsSeeds === other.dealsSeeds &&
  one.isPractice === other.isPractice &&
  one.isFromLink === other.isFromLink &&
  tableKey(one.table) === tableKey(other.table);
