import { tableKey, type Table } from '../game/table.js';
import { readSetupChoice, writeSetupChoice } from './library/choices.js';
import { Keeper } from './library/keeper.js';
import { isOver, type Kept, type Kind } from './library/kind.js';
import { Library } from './library/library.js';
import { Store, type Disk } from './library/store.js';

/** What a page says about where a widget plays. */
export interface Offer {
  table: Table;
  storageKey: string;
  /** None if storage is not to be touched. */
  disk: Disk | undefined;
  /** Visitors may choose another table. */
  hasSetup: boolean;
}

/** Where a widget sits as the result of an offer. Working one out only reads, so it can be done ahead of time. */
export class Seating<Saved extends Kept> {
  readonly offer: Offer;
  readonly keeper: Keeper<Saved>;
  /** The game is the one that was being played before this offer. */
  readonly isSameGame: boolean;
  /** A change of attributes outranks a choice made before it on this page, but not one from an earlier visit. */
  #hasChosen: boolean;

  constructor(kind: Kind<Saved>, offer: Offer, before?: Seating<Saved>) {
    const isSameKey = before?.offer.storageKey === offer.storageKey;
    const isSameStore = isSameKey && before.offer.disk === offer.disk;
    const library = isSameStore ? before.library : new Library(new Store(offer.storageKey, offer.disk), kind);
    this.offer = offer;
    this.#hasChosen = before ? before.#hasChosen : false;
    this.isSameGame = false;

    if (!isSameKey || tableKey(before.offer.table) !== tableKey(offer.table)) {
      const choice = isSameKey && this.#hasChosen ? undefined : choiceIn(library, offer);
      this.keeper = new Keeper(library, choice ?? offer.table);
    } else if (!isSameStore && offer.disk && kind.isBlank(before.keeper.record)) {
      this.keeper = new Keeper(library, before.keeper.record);
    } else {
      this.keeper = isSameStore ? before.keeper : new Keeper(library, before.keeper.record, before.keeper);
      this.isSameGame = true;
    }
  }

  get library(): Library<Saved> {
    return this.keeper.library;
  }

  /** Visitors may choose, and have neither done so nor begun to play. */
  get awaitsChoice(): boolean {
    const { library, offer, keeper } = this;
    return offer.hasSetup && !choiceIn(library, offer) && library.kind.isBlank(keeper.record);
  }

  /** Remembers a visitor's choice, and gives the game to open: another table's unfinished one is not lost. */
  choose(table: Table): Saved {
    const { store, kind } = this.library;
    this.#hasChosen = true;
    writeSetupChoice(store, kind.name, this.offer.table, table);
    const waiting =
      tableKey(table) === tableKey(this.keeper.record) ? undefined : new Keeper(this.library, table);
    return waiting && !isOver(kind, waiting.record) ? waiting.record : kind.blank(table, store);
  }
}

const choiceIn = <Saved extends Kept>({ store, kind }: Library<Saved>, offer: Offer): Table | undefined =>
  offer.hasSetup ? readSetupChoice(store, kind.name, offer.table) : undefined;

export const isSameOffer = (one: Offer, other: Offer): boolean =>
  one.storageKey === other.storageKey &&
  one.disk === other.disk &&
  one.hasSetup === other.hasSetup &&
  tableKey(one.table) === tableKey(other.table);
