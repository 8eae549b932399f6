import { newId } from '../../core/game/identity.js';
import { tableKey, type Table } from '../../core/game/table.js';
import { nextStamp } from '../timestamps.js';
import {
  changedAt,
  isSameChange,
  latestChange,
  reconcile,
  unheardBy,
  withChange,
  type Change,
  type VersionedSave,
} from '../saves/versioned-save.js';
import { recordOf } from '../history/finished-game.js';
import { isOver, type BaseRecord } from '../records/record-kind.js';
import type { GameStorage } from '../game-storage.js';
import { areSiblings, arrive, isSlotTaken, newWriter, type Sibling } from './siblings.js';
import type { Store } from '../store.js';

/** What a match tells of a change. Only a person is told when theirs is lost. */
export type Note = Pick<Change, 'opens' | 'reseats' | 'entry'> & {
  isComputers?: boolean;
  /** Where a game that is opened is to be played, if not at its own table. */
  table?: Table;
};

/** One widget's hold on the game at a table: it stores each change, and keeps step with other windows. */
export class SaveSync<Saved extends BaseRecord> implements Sibling {
  readonly storage: GameStorage<Saved>;
  /** Where the game is played. It stays when the game's own seats change. */
  table: Table;
  slot: string | undefined;
  hasWritten = false;
  /** False while the last change could not be stored. */
  isKept = true;

  readonly #writer: string;
  /** When the person at this widget made their changes. */
  readonly #ownStamps = new Set<number>();
  #save: VersionedSave<Saved>;
  /** What the slot held when it was last read or written. */
  #lastStored?: VersionedSave<Saved>;
  /** The game of this id goes on in another widget on the page, or is at rest in the history. */
  #isCopy = false;

  /** Takes up the game last played at `table`, or that of `previous`. It only reads. */
  constructor(
    storage: GameStorage<Saved>,
    table: Table,
    blankAt: (table: Table) => Saved,
    previous?: SaveSync<Saved>,
  ) {
    const { saves, store } = storage;
    const slot = saves.slotAt(table);
    const stored = saves.read(slot);
    this.storage = storage;
    this.#writer = previous ? previous.#writer : newWriter(store);
    this.table = table;
    this.#save = previous
      ? previous.#save
      : this.#orFinished((this.#lastStored = stored) ?? { record: blankAt(table), changes: [] });
    this.slot = !stored || stored.record.id === this.record.id ? slot : undefined;
  }

  get record(): Saved {
    return this.#save.record;
  }

  get store(): Store {
    return this.storage.store;
  }

  /** When the seats last changed their numbers. Any game that was opened may have done that. */
  get reseatedAt(): number | undefined {
    return this.#save.changes.findLast(({ opens, reseats, lost }) => !lost && (opens ?? reseats))?.at;
  }

  get madeLatestChange(): boolean {
    return latestChange(this.#save)?.by === this.#writer;
  }

  /** Calls `onSign` when another window may have changed the game. Returns a way to stop. */
  watch(onSign: (heard?: VersionedSave<Saved>) => void): () => void {
    const leave = arrive(this);
    const stopWatching = this.store.area?.watch((key, text) => {
      if (key === null) onSign();
      else if (this.store.nameOf(key) === this.slot)
        onSign(text === this.store.peek(this.slot) ? undefined : this.#understood(text));
    });
    return () => {
      leave();
      stopWatching?.();
    };
  }

  /**
   * Takes up what other windows did. `heard` is a draft that one of them wrote, which the slot may no longer hold.
   * Returns whether a move made here gave way.
   */
  catchUp(heard?: VersionedSave<Saved>): boolean {
    const { saves, kind } = this.storage;
    if (!this.slot) return false;
    const stored = saves.read(this.slot);
    if (stored && this.#belongsToSibling(stored)) {
      this.slot = undefined;
      this.#isCopy = stored.record.id === this.record.id;
      return false;
    }
    if (!heard && stored === this.#lastStored) return this.#adopt(this.#orFinished(this.#save));
    const isUnstamped = stored && !stored.changes.length && stored !== this.#lastStored;
    this.#lastStored = stored;
    if (isUnstamped && this.#isOvertakenBy(stored.record)) return this.#adopt(stored);

    const others = [heard ?? [], stored ?? []].flat().filter(({ changes }) => changes.length);
    const save = others.reduce((one, other) => reconcile(kind, one, other), this.#save);
    if (save !== this.#save) this.#mendHistory(save, [this.#save, ...others]);
    if (stored && JSON.stringify(stored) !== JSON.stringify(save)) this.#write(save);
    return this.#adopt(this.#orFinished(save));
  }

  /** Stores a change that was made after catching up. Returns the record, which may have taken a new id. */
  commit(changed: Saved, { isComputers, table, ...note }: Note = {}): Saved {
    const { kind, history } = this.storage;
    const before = this.record;
    const record = !note.opens && this.#hasLeftOriginal(changed) ? { ...changed, id: newId() } : changed;
    if (note.opens) this.#moveTo(table ?? this.#tableFor(record), record);
    else this.#isCopy = false;

    const ends = !note.opens && isOver(kind, record) && (!isOver(kind, before) || record.id !== before.id);
    // The history comes first: where there is room for only one of the two, it is the smaller.
    const isListed = !ends || Boolean(history.find(record.id)) || history.put(record);
    const change: Change = { at: nextStamp(), by: this.#writer, ...note, ...(ends && { ends: record.id }) };
    if (!isComputers) this.#ownStamps.add(change.at);
    this.#save = withChange(this.#save, record, change);
    this.#write(this.#save);
    this.isKept &&= isListed;
    this.hasWritten = true;

    // A pad can be corrected, or opened again by undo, after its end.
    if (!note.opens && isOver(kind, before) && history.find(record.id)) {
      if (isOver(kind, record)) history.put(record);
      else history.remove(record.id);
    }
    return record;
  }

  /** Two widgets on one page are two games, and the one that played first keeps the slot. */
  #belongsToSibling(stored: VersionedSave<Saved>): boolean {
    const isNeighbours = ({ by }: Change) => areSiblings(by, this.#writer);
    return unheardBy(this.#save, stored).some(isNeighbours) || (!this.hasWritten && isSlotTaken(this));
  }

  /** A release that stamps no changes may still be open in a tab. Its game is newer unless it would lose moves. */
  #isOvertakenBy(unstamped: Saved): boolean {
    const { kind } = this.storage;
    const { record, changes } = this.#save;
    return !changes.length || isOver(kind, record) || kind.leadsTo(record, kind.pack(unstamped));
  }

  #understood(text: string | null): VersionedSave<Saved> | undefined {
    try {
      const save = text ? this.storage.saves.parse(text) : undefined;
      return save?.changes.length ? save : undefined;
    } catch {
      // Reading the slot itself reports what is wrong with it.
      return undefined;
    }
  }

  #write(save: VersionedSave<Saved>): void {
    const { saves } = this.storage;
    this.slot ??= saves.newSlotAt(this.table);
    this.isKept = saves.write(this.slot, save);
    this.#lastStored = save;
  }

  #adopt(save: VersionedSave<Saved>): boolean {
    const { record } = this;
    const isSame = save.record === record || JSON.stringify(save.record) === JSON.stringify(record);
    this.#save = isSame ? { ...save, record } : save;
    const lostHere = save.changes.filter(({ lost, by }) => lost && by === this.#writer);
    return lostHere.filter(({ at }) => this.#ownStamps.delete(at)).length > 0;
  }

  /** The history is ahead of the slot when the storage had no room for the game's last moves. */
  #orFinished(save: VersionedSave<Saved>): VersionedSave<Saved> {
    const { kind, history } = this.storage;
    const { id } = save.record;
    const finished = this.#isCopy || isOver(kind, save.record) ? undefined : history.find(id);
    const isAhead = finished?.plays && finished.at > changedAt(save);
    return isAhead ? { ...save, record: recordOf(kind, id, finished) } : save;
  }

  /** After changes made at the same moment, the history must tell the story that stood. */
  #mendHistory(settled: VersionedSave<Saved>, sources: VersionedSave<Saved>[]): void {
    const { kind, history } = this.storage;
    const { record, changes } = settled;
    const isLost = (change: Change) => changes.some((known) => known.lost && isSameChange(known, change));
    const overruled = sources.flatMap((source) => source.changes.filter((it) => !it.lost && isLost(it)));
    for (const { ends } of overruled) {
      if (ends && !changes.some((change) => !change.lost && change.ends === ends)) history.remove(ends);
    }
    const wasContested = !sources.includes(settled) || changes.some(({ lost }) => lost);
    if (wasContested && isOver(kind, record) && !latestChange(settled)?.opens) history.put(record);
  }

  /** Whether this is a copy of a game that goes on elsewhere, or that ended another way. */
  #hasLeftOriginal(changed: Saved): boolean {
    const { kind, history } = this.storage;
    const original = isOver(kind, this.record) ? undefined : history.find(changed.id);
    return this.#isCopy || (original !== undefined && !kind.leadsTo(changed, original.plays));
  }

  /** The same game, or one for the same people, stays where it is, though they have been renamed since. */
  #tableFor(record: Saved): Table {
    return record.id === this.record.id || tableKey(record) === tableKey(this.record) ? this.table : record;
  }

  /** A game that is opened goes on top of whatever was last played at the table. */
  #moveTo(table: Table, record: Saved): void {
    const { saves, history, kind } = this.storage;
    const isPastGame =
      record.id !== this.record.id && isOver(kind, record) && history.find(record.id) !== undefined;
    if (tableKey(table) !== tableKey(this.table)) {
      this.table = table;
      this.slot = saves.slotAt(table);
      this.#save = { record, changes: saves.read(this.slot)?.changes ?? [] };
      if (isSlotTaken(this)) this.slot = undefined;
    }
    const holdsOriginal = (slot: string) => slot !== this.slot && saves.read(slot)?.record.id === record.id;
    this.#isCopy = isPastGame || saves.slotsAt(this.table).some(holdsOriginal);
  }
}
