import { newId, newShortId } from '../../game/identity.js';
import { tableKey, type Table } from '../../game/table.js';
import { nextStamp } from './clock.js';
import {
  changedAt,
  isSameChange,
  latestChange,
  reconcile,
  withChange,
  type Change,
  type Draft,
} from './draft.js';
import { recordOf } from './finished.js';
import { isOver, type Kept } from './kind.js';
import type { Library } from './library.js';
import { arrive, neighboursOf, type Neighbour } from './neighbours.js';
import type { Store } from './store.js';

/** What a match tells of a change. Only a person is told when theirs is lost. */
export type Note = Pick<Change, 'opens' | 'entry'> & { isComputers?: boolean };

/** One widget's hold on the game at a table: it stores each change, and keeps step with other windows. */
export class Keeper<Saved extends Kept> implements Neighbour {
  readonly library: Library<Saved>;
  slot: string | undefined;
  hasWritten = false;
  /** False while the last change could not be stored. */
  isKept = true;

  readonly #writer = newShortId();
  /** When the person at this widget made their changes. */
  readonly #ownStamps = new Set<number>();
  #table: Table;
  #draft: Draft<Saved>;
  /** What the slot held when it was last read or written. */
  #lastStored?: Draft<Saved>;
  /** Another widget on the page goes on under this game's id. */
  #isCopy = false;

  /** Takes up the game last played at `table`, or that of `previous`. It only reads. */
  constructor(library: Library<Saved>, table: Table, previous?: Keeper<Saved>) {
    const { saves, kind, store } = library;
    const slot = saves.slotAt(table);
    const stored = saves.read(slot);
    this.library = library;
    this.#table = table;
    this.#draft = previous
      ? previous.#draft
      : this.#orFinished((this.#lastStored = stored) ?? { record: kind.blank(table, store), changes: [] });
    this.slot = !stored || stored.record.id === this.gameId ? slot : undefined;
  }

  get record(): Saved {
    return this.#draft.record;
  }

  get store(): Store {
    return this.library.store;
  }

  get gameId(): string {
    return this.record.id;
  }

  stepAside(gameId: string): void {
    this.slot = undefined;
    this.#isCopy = gameId === this.gameId;
  }

  /** Calls `onSign` when another window may have changed the game. Returns a way to stop. */
  watch(onSign: (heard?: Draft<Saved>) => void): () => void {
    const leave = arrive(this);
    const stopWatching = this.store.disk?.watch((key, text) => {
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
  catchUp(heard?: Draft<Saved>): boolean {
    const { saves, kind } = this.library;
    const owner = this.hasWritten ? undefined : neighboursOf(this).find((other) => other.hasWritten);
    if (owner) this.stepAside(owner.gameId);
    if (!this.slot) return false;
    const stored = saves.read(this.slot);
    if (!heard && stored === this.#lastStored) return this.#adopt(this.#orFinished(this.#draft));

    // Only a release that stamps no changes stores none, and it did so since the last look.
    const isUnstamped = stored && !stored.changes.length && stored !== this.#lastStored;
    const others = isUnstamped ? [] : [heard ?? [], stored ?? []].flat();
    const draft = others.reduce(
      (one, other) => reconcile(kind, one, other),
      isUnstamped ? stored : this.#draft,
    );
    this.#lastStored = stored;
    if (draft !== this.#draft) this.#mendHistory(draft, [this.#draft, ...others]);
    if (stored && JSON.stringify(stored) !== JSON.stringify(draft)) this.#write(draft);
    return this.#adopt(this.#orFinished(draft));
  }

  /** Stores a change that was made after catching up. Returns the record, which may have taken a new id. */
  commit(changed: Saved, { isComputers, ...note }: Note = {}): Saved {
    const { kind, history } = this.library;
    const before = this.record;
    const record = !note.opens && this.#hasLeftOriginal(changed) ? { ...changed, id: newId() } : changed;
    if (note.opens) this.#moveTo(record);
    else this.#isCopy = false;

    const ends = !note.opens && isOver(kind, record) && !isOver(kind, before);
    // The history comes first: where there is room for only one of the two, it is the smaller.
    const isListed = !ends || Boolean(history.find(record.id)) || history.put(record);
    const change: Change = { at: nextStamp(), by: this.#writer, ...note, ...(ends && { ends: record.id }) };
    if (!isComputers) this.#ownStamps.add(change.at);
    this.#draft = withChange(this.#draft, record, change);
    this.#write(this.#draft);
    this.isKept &&= isListed;
    this.hasWritten = true;
    for (const neighbour of neighboursOf(this)) neighbour.stepAside(before.id);

    // A pad can be corrected, or opened again by undo, after its end.
    if (!note.opens && isOver(kind, before) && history.find(record.id)) {
      if (isOver(kind, record)) history.put(record);
      else history.remove(record.id);
    }
    return record;
  }

  #understood(text: string | null): Draft<Saved> | undefined {
    try {
      const draft = text ? this.library.saves.parse(text) : undefined;
      return draft?.changes.length ? draft : undefined;
    } catch {
      // Reading the slot itself reports what is wrong with it.
      return undefined;
    }
  }

  #write(draft: Draft<Saved>): void {
    const { saves } = this.library;
    this.slot ??= saves.newSlotAt(this.#table);
    this.isKept = saves.write(this.slot, draft);
    this.#lastStored = draft;
  }

  #adopt(draft: Draft<Saved>): boolean {
    const { record } = this;
    const isSame = draft.record === record || JSON.stringify(draft.record) === JSON.stringify(record);
    this.#draft = isSame ? { ...draft, record } : draft;
    const lostHere = draft.changes.filter(({ lost, by }) => lost && by === this.#writer);
    return lostHere.filter(({ at }) => this.#ownStamps.delete(at)).length > 0;
  }

  /** The history is ahead of the slot when the storage had no room for the game's last moves. */
  #orFinished(draft: Draft<Saved>): Draft<Saved> {
    const { kind, history } = this.library;
    const { id } = draft.record;
    const finished = this.#isCopy || isOver(kind, draft.record) ? undefined : history.find(id);
    const isAhead = finished?.plays && finished.at > changedAt(draft);
    return isAhead ? { ...draft, record: recordOf(kind, id, finished) } : draft;
  }

  /** After changes made at the same moment, the history must tell the story that stood. */
  #mendHistory(settled: Draft<Saved>, sources: Draft<Saved>[]): void {
    const { kind, history } = this.library;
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
    const { kind, history } = this.library;
    const original = isOver(kind, this.record) ? undefined : history.find(changed.id);
    return this.#isCopy || (original !== undefined && !kind.leadsTo(changed, original.plays));
  }

  /** A game that is opened goes to its own table, on top of whatever was last played there. */
  #moveTo(record: Saved): void {
    const { saves } = this.library;
    if (tableKey(record) !== tableKey(this.record)) {
      this.#table = record;
      this.slot = saves.slotAt(record);
      this.#draft = { record, changes: saves.read(this.slot)?.changes ?? [] };
      if (neighboursOf(this).some((other) => other.hasWritten)) this.slot = undefined;
    }
    const holdsOriginal = (slot: string) => slot !== this.slot && saves.read(slot)?.record.id === record.id;
    this.#isCopy = saves.slotsAt(this.#table).some(holdsOriginal);
  }
}
