import type { PropertyValues } from 'lit';
import { onOff, seatList, text } from '../../browser/readers.js';
import { Saves } from '../../browser/saves.js';
import { Store } from '../../browser/store.js';
import { copy } from '../../game/state.js';
import { tableKey, type Seat, type Table } from '../../game/table.js';
import { messageOf, within } from '../../rules/check.js';
import { SetupPanel } from '../panels/setup.js';
import { Frame } from './frame.js';
import { RulesElement } from './rules-element.js';
import { setting } from './setting.js';

/** How one kind of record is made, read and stored. */
export interface RecordKind<Saved> {
  name: string;
  hasComputers: boolean;
  blank(table: Table, store: Store): Saved;
  read(saved: unknown): Saved;
  isBlank(record: Saved): boolean;
  isOver(record: Saved): boolean;
}

/** Decides which table is played and keeps its record stored, for the game and the score pad alike. */
export abstract class TableElement<Saved extends Table> extends RulesElement {
  /**
   * 1 to 12 seats in turn order: `Ana, Beto, Tito:expert`. `:level` makes a seat a computer.
   * @attr players
   */
  @setting(seatList) players?: Seat[] | string;

  /**
   * Visitors choose seats, names, levels and preset for a new game.
   * @attr setup
   * @default off
   */
  @setting(onOff, false) setup!: boolean;

  /**
   * Off: storage is never touched.
   * @attr persist
   * @default on
   */
  @setting(onOff, true) persist!: boolean;

  /** Keeps this widget's saves apart from others on the site. @attr storage-key */
  @setting(text) storageKey?: string;

  /** @internal */
  readonly frame = new Frame(this);
  /** @internal */
  store!: Store;
  /** @internal The table that the attributes describe. */
  offered!: Table;

  #saves!: Saves<Saved>;
  #applied?: { table: string; storageKey: string; persist: boolean; setup: boolean };
  #settingsAreNew = true;
  /** A change of attributes outranks a choice made before it on this page, but not one from an earlier visit. */
  #hasChosen = false;
  /** A record that was only looked at needs no saving, and must not push an older table's out. */
  #untouched?: Saved;
  #storedWhenHidden?: Saved;
  #listening?: AbortController;

  /** @internal */
  abstract readonly kind: RecordKind<Saved>;
  /** @internal */
  abstract get record(): Saved;
  /** Puts a record in play. The first one is a change only if it is a resumed game. */
  protected abstract open(record: Saved): void;
  protected abstract offeredTable(): Table;

  /** Starts again at this table. */
  newGame(): void {
    this.applySettings();
    this.open(this.kind.blank(this.record, this.store));
  }

  /** The game as versioned JSON data, its table included. */
  save(): Saved {
    this.applySettings();
    return copy(this.record);
  }

  /** Takes what `save` gave, or its JSON text. A bad record throws its cause, and the current game stays. */
  load(record: unknown): void {
    this.applySettings();
    try {
      this.open(within('cannot load', () => this.kind.read(record)));
    } catch (error) {
      this.emit('error', { message: messageOf(error) });
      throw error;
    }
  }

  /** @internal */
  get isUnderway(): boolean {
    return !this.kind.isBlank(this.record) && !this.kind.isOver(this.record);
  }

  /** @internal A visitor's choice. Another table's unfinished game is resumed, not lost. */
  chooseTable(table: Table): void {
    this.#hasChosen = true;
    this.#saves.writeChoice(this.offered, table);
    const waiting = tableKey(table) === tableKey(this.record) ? undefined : this.#saves.read(table);
    this.open(waiting && !this.kind.isOver(waiting) ? waiting : this.kind.blank(table, this.store));
  }

  /** @internal Stores the record after a change. */
  keep(record: Saved): void {
    if (record !== this.#untouched) this.#saves.write(record);
    this.#untouched = undefined;
    this.frame.gameChanged();
  }

  /** @internal */
  override settingChanged(property: string): void {
    this.#settingsAreNew = true;
    super.settingChanged(property);
  }

  /** Settings take effect when next needed, so that several set in a row open one table, not several. */
  protected applySettings(): void {
    if (!this.#applied) this.adoptEarlyProperties();
    if (!this.#settingsAreNew) return;
    this.#settingsAreNew = false;
    this.offered = this.offeredTable();
    const { storageKey = '', persist, setup, offered } = this;
    const before = this.#applied;
    const now = (this.#applied = { table: tableKey(offered), storageKey, persist, setup });

    if (before?.storageKey !== storageKey || before.persist !== persist) {
      this.store = new Store(storageKey, persist, (message) => this.reportOnce(message));
      this.#saves = new Saves(this.store, this.kind.name, (saved) => this.kind.read(saved));
    }
    const choice = setup ? this.#saves.readChoice(offered) : undefined;
    if (before?.storageKey !== storageKey) this.#resume(choice ?? offered);
    else if (before.table !== now.table) this.#resume(this.#hasChosen ? offered : (choice ?? offered));
    else if (persist && !before.persist && this.kind.isBlank(this.record)) this.#resume(this.record);

    if (setup !== before?.setup || now.table !== before.table) {
      if (setup && !choice && this.kind.isBlank(this.record)) this.frame.show(new SetupPanel(this));
      else if (this.frame.panel instanceof SetupPanel) this.frame.close();
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    this.ownerDocument.addEventListener('visibilitychange', () => this.#followOtherTabs(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.applySettings();
  }

  #resume(table: Table): void {
    this.open((this.#untouched = this.#saves.read(table) ?? this.kind.blank(table, this.store)));
  }

  /** A tab that comes back takes up what was played elsewhere meanwhile, or its next move would erase it. */
  #followOtherTabs(): void {
    this.applySettings();
    const stored = this.#saves.read(this.record);
    if (this.ownerDocument.hidden) this.#storedWhenHidden = stored;
    else if (stored && stored !== this.#storedWhenHidden && stored !== this.record) this.#resume(stored);
  }
}
