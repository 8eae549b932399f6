import { newId } from '../../core/game/identity.js';
import { tableKey, type BaseRecord, type Table } from '../../core/game/table.js';
import type { ChangeNote, Saver } from '../../core/match/match.js';
import type { GameStorage } from '../game-storage.js';
import { recordOf } from '../history/finished-game.js';
import { legacyRecordWins } from '../legacy.js';
import { rememberNames } from '../names.js';
import { isOver } from '../records/record-kind.js';
import {
  changedAt,
  isSameChange,
  latestChange,
  reconcile,
  unknownTo,
  withChange,
  type Change,
  type VersionedSave,
} from '../saves/versioned-save.js';
import { hasTriedSeed, markSeedTried } from '../seeds.js';
import type { Store } from '../store.js';
import { nextStamp } from '../timestamps.js';
import { isSlotTaken, joinPage, newWriter, playsSeparately, type Sibling } from './siblings.js';

/** Stores each change that one widget makes to the game at a table, and keeps it in step with other windows. */
export class SaveSync<Saved extends BaseRecord> implements Saver<Saved>, Sibling {
  readonly storage: GameStorage<Saved>;
  readonly writer: string;
  /** Where the game is played. It stays when the game's own seats change. */
  table: Table;
  failure: string | undefined;

  #slot: string | undefined;
  #hasWritten = false;
  /** Another widget on the page plays in the slot, so the next change here needs a slot of its own. */
  #isDisplaced = false;
  /** What another window has just written, which the slot may no longer hold. */
  #heard?: VersionedSave<Saved>;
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
    this.writer = previous?.writer ?? newWriter(store);
    this.table = table;
    this.#save = previous
      ? previous.#save
      : this.#orFinished((this.#lastStored = stored) ?? { record: blankAt(table), changes: [] });
    this.#slot = !stored || stored.record.id === this.record.id ? slot : undefined;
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

  /** The id of the finished game whose place this one took. */
  get follows(): string | undefined {
    return this.#save.changes.findLast(({ opens, lost }) => opens && !lost)?.follows;
  }

  get madeLatestChange(): boolean {
    return latestChange(this.#save)?.by === this.writer;
  }

  get usedSlot(): string | undefined {
    return this.#hasWritten && !this.#isDisplaced ? this.#slot : undefined;
  }

  hasTriedSeed(seed: string | null): boolean {
    return hasTriedSeed(this.store, seed);
  }

  watch(onChange: () => void): () => void {
    const leavePage = joinPage(this, () => this.#isDisplaced && onChange());
    const stopWatching = this.store.area?.watch((key, text) => {
      if (key !== null && this.store.nameOf(key) !== this.#slot) return;
      if (key !== null && text !== this.store.peek(this.#slot!)) this.#heard = this.#parsedOrNone(text);
      onChange();
    });
    return () => {
      leavePage();
      stopWatching?.();
    };
  }

  catchUp(): boolean {
    const { saves, kind } = this.storage;
    const heard = this.#heard;
    this.#heard = undefined;
    if (!this.#slot) return false;
    const stored = saves.read(this.#slot);
    this.#isDisplaced = stored !== undefined && this.#belongsToSibling(stored);
    if (this.#isDisplaced) return false;
    if (!heard && stored === this.#lastStored) return this.#adopt(this.#orFinished(this.#save));
    const isUnstamped = stored && !stored.changes.length && stored !== this.#lastStored;
    this.#lastStored = stored;
    if (isUnstamped && legacyRecordWins(kind, stored.record, this.#save)) return this.#adopt(stored);

    const others = [heard ?? [], stored ?? []].flat().filter(({ changes }) => changes.length);
    const save = others.reduce((one, other) => reconcile(kind, one, other), this.#save);
    if (save !== this.#save) this.#mendHistory(save, [this.#save, ...others]);
    if (stored && JSON.stringify(stored) !== JSON.stringify(save)) this.#write(save);
    return this.#adopt(this.#orFinished(save));
  }

  commit(changed: Saved, { isComputers, table, reopens, ...note }: ChangeNote = {}): Saved {
    const { kind, history } = this.storage;
    const before = this.record;
    if (this.#isDisplaced) this.#leaveSlot();
    // Not on a rename, which comes a letter at a time, nor on a computer's move, which can fall between two letters.
    if (changed.seats === before.seats && !isComputers) rememberNames(this.store, changed.seats);
    const record = !note.opens && this.#hasLeftOriginal(changed) ? { ...changed, id: newId() } : changed;
    if (note.opens) this.#moveTo(table ?? this.#tableFor(record), record);
    if (!note.opens || reopens) this.#isCopy = false;

    const ends = !note.opens && isOver(kind, record) && (!isOver(kind, before) || record.id !== before.id);
    // The history comes first: where there is space for only one of the two, it is the smaller.
    const isListed = !ends || Boolean(history.find(record.id)) || history.put(record);
    const change: Change = { at: nextStamp(), by: this.writer, ...note, ...(ends && { ends: record.id }) };
    if (!isComputers) this.#ownStamps.add(change.at);
    this.#save = withChange(this.#save, record, change);
    this.#write(this.#save);
    if (!isListed) this.failure = this.store.refusal;
    if (!kind.isBlank(record)) markSeedTried(this.store, record.seed);
    this.#hasWritten = true;

    // A pad can be corrected, or opened again by undo, after its end.
    if (!note.opens && isOver(kind, before) && history.find(record.id)) {
      if (isOver(kind, record)) history.put(record);
      else history.remove(record.id);
    }
    return record;
  }

  /** Two widgets on one page are two games, and the one that played first keeps the slot. */
  #belongsToSibling(stored: VersionedSave<Saved>): boolean {
    const isSiblings = ({ by }: Change) => playsSeparately(this, by);
    return (
      unknownTo(this.#save, stored).some(isSiblings) || (!this.#hasWritten && isSlotTaken(this, this.#slot))
    );
  }

  #leaveSlot(): void {
    this.#isCopy = this.storage.saves.read(this.#slot!)?.record.id === this.record.id;
    this.#slot = undefined;
    this.#isDisplaced = false;
  }

  #parsedOrNone(text: string | null): VersionedSave<Saved> | undefined {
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
    this.#slot ??= saves.newSlotAt(this.table);
    this.failure = saves.write(this.#slot, save) ? undefined : this.store.refusal;
    this.#lastStored = save;
  }

  #adopt(save: VersionedSave<Saved>): boolean {
    const { record } = this;
    const isSame = save.record === record || JSON.stringify(save.record) === JSON.stringify(record);
    this.#save = isSame ? { ...save, record } : save;
    const lostHere = save.changes.filter(({ lost, by }) => lost && by === this.writer);
    return lostHere.filter(({ at }) => this.#ownStamps.delete(at)).length > 0;
  }

  /** The history is ahead of the slot when the storage had no space for the game's last moves. */
  #orFinished(save: VersionedSave<Saved>): VersionedSave<Saved> {
    const { kind, history } = this.storage;
    const { id } = save.record;
    const finished = this.#isCopy || isOver(kind, save.record) ? undefined : history.find(id);
    const isAhead = finished?.plays && finished.at > changedAt(save);
    return isAhead ? { ...save, record: recordOf(kind, id, finished) } : save;
  }

  /** After changes made at the same moment, the history must hold the game that stood. */
  #mendHistory(settled: VersionedSave<Saved>, sources: VersionedSave<Saved>[]): void {
    const { kind, history } = this.storage;
    const { record, changes } = settled;
    const isLost = (change: Change) => changes.some((known) => known.lost && isSameChange(known, change));
    const overruled = sources.flatMap((source) => source.changes.filter((it) => !it.lost && isLost(it)));
    for (const { ends } of overruled) {
      if (ends && !changes.some((change) => !change.lost && change.ends === ends)) history.remove(ends);
    }
    // A contest that was settled before must not bring back a game that has been deleted since.
    const recent = history.find(record.id) ? changes : [...overruled, ...unknownTo(this.#save, settled)];
    const wasContested = !sources.includes(settled) || recent.some(isLost);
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
      this.#slot = saves.slotAt(table);
      this.#save = { record, changes: saves.read(this.#slot)?.changes ?? [] };
      if (isSlotTaken(this, this.#slot)) this.#slot = undefined;
    }
    const holdsOriginal = (slot: string) => slot !== this.#slot && saves.read(slot)?.record.id === record.id;
    this.#isCopy = isPastGame || saves.slotsAt(this.table).some(holdsOriginal);
  }
}
