import { newId } from '../game/identity.js';
import { tableKey, unmarked, type Table } from '../game/table.js';
import { readSetupChoice, writeSetupChoice } from './library/choices.js';
import { Keeper } from './library/keeper.js';
import { isUnderway, type Kept, type Kind } from './library/kind.js';
import { Library } from './library/library.js';
import { rememberNames } from './library/names.js';
import { Store, type Disk } from './library/store.js';

/** What a page says about where a widget plays. */
export interface Offer {
  table: Table;
  storageKey: string;
  /** The storage that all windows share, and this window's own. None if storage is not to be touched. */
  disks: { shared: Disk; own: Disk } | undefined;
  /** Visitors may choose another table. */
  hasSetup: boolean;
  /** At a table with no seed, each game is dealt from a fresh one, so that its dice can be passed on. */
  dealsSeeds?: boolean;
  /** A game here is not a first try, whatever this browser has played. */
  isPractice?: boolean;
}

/** Where a widget sits as the result of an offer. Working one out only reads, so it can be done ahead of time. */
export class Seating<Saved extends Kept> {
  readonly offer: Offer;
  readonly library: Library<Saved>;
  readonly keeper: Keeper<Saved>;
  /** The game is the one that was being played before this offer. */
  readonly isSameGame: boolean = false;
  readonly #windowStore: Store;
  /** A change of attributes outranks a choice made before it on this page, but not one from an earlier visit. */
  #hasChosen: boolean;

  readonly blankAt = (table: Table): Saved => {
    const { kind, store } = this.library;
    const blank = kind.blank(
      { ...table, seed: table.seed ?? (this.offer.dealsSeeds ? newId() : null) },
      store,
    );
    return this.offer.isPractice ? { ...blank, assisted: true } : blank;
  };

  constructor(kind: Kind<Saved>, offer: Offer, before?: Seating<Saved>) {
    const { storageKey, disks } = offer;
    const isSameKey = before?.offer.storageKey === storageKey;
    const isSameStore = isSameKey && before.offer.disks === disks;
    const library = isSameStore ? before.library : new Library(new Store(storageKey, disks?.shared), kind);
    this.offer = offer;
    this.library = library;
    this.#windowStore = new Store(storageKey, disks?.own);
    this.#hasChosen = before ? before.#hasChosen : false;

    if (!isSameKey || tableKey(before.offer.table) !== tableKey(offer.table)) {
      const choice = isSameKey && this.#hasChosen ? undefined : this.#choice;
      this.keeper = new Keeper(library, choice ?? offer.table, this.blankAt);
    } else if (!isSameStore && disks && kind.isBlank(before.keeper.record)) {
      this.keeper = new Keeper(library, before.keeper.table, this.blankAt);
    } else {
      this.keeper = isSameStore
        ? before.keeper
        : new Keeper(library, before.keeper.table, this.blankAt, before.keeper);
      this.isSameGame = true;
    }
  }

  /** The table for the next game here: the people as they are now, and the table's own seed. */
  get tableNow(): Table {
    const { record, table } = this.keeper;
    return { ...record, seats: unmarked(record.seats), seed: table.seed };
  }

  /** Visitors may choose, and have neither done so nor begun to play. */
  get awaitsChoice(): boolean {
    return this.offer.hasSetup && !this.#choice && this.library.kind.isBlank(this.keeper.record);
  }

  /** Makes a reload of this window come back to its table, whatever another window chooses meanwhile. */
  stay(table = this.keeper.table): void {
    if (this.offer.hasSetup)
      writeSetupChoice(this.#windowStore, this.library.kind.name, this.offer.table, table);
  }

  /** Remembers a visitor's choice, and gives the table at which it is played. */
  choose(chosen: Table): Table {
    const { store, kind } = this.library;
    const table = this.#isHere(chosen) ? this.keeper.table : chosen;
    this.#hasChosen = true;
    writeSetupChoice(store, kind.name, this.offer.table, table);
    rememberNames(store, chosen.seats);
    this.stay(table);
    return table;
  }

  /** Whether the game in hand could be found again by its people and rules, after a start at `table`. */
  canReturnFrom(table: Table): boolean {
    return !this.#isHere(table) && tableKey(this.tableNow) === tableKey(this.keeper.table);
  }

  /** The unfinished game at a table other than this one. */
  waitingAt(table: Table): Saved | undefined {
    if (this.#isHere(table)) return undefined;
    const { record } = new Keeper(this.library, table, this.blankAt);
    return isUnderway(this.library.kind, record) ? record : undefined;
  }

  /** The table as it was chosen, or as its people are now. */
  #isHere(table: Table): boolean {
    return [this.keeper.table, this.tableNow].some((here) => tableKey(here) === tableKey(table));
  }

  /** The table that this window had, while a game lies there; or else the one chosen last in any window. */
  get #choice(): Table | undefined {
    const { store, kind, saves } = this.library;
    const { hasSetup, table } = this.offer;
    const latest = hasSetup ? readSetupChoice(store, kind.name, table) : undefined;
    const own = latest && readSetupChoice(this.#windowStore, kind.name, table);
    return own && saves.slotsAt(own).length ? own : latest;
  }
}

export const isSameOffer = (one: Offer, other: Offer): boolean =>
  one.storageKey === other.storageKey &&
  one.disks === other.disks &&
  one.hasSetup === other.hasSetup &&
  one.dealsSeeds === other.dealsSeeds &&
  one.isPractice === other.isPractice &&
  tableKey(one.table) === tableKey(other.table);
