import { check, checkObject, checkWhole, isList } from '../../core/check.js';
import { newShortId } from '../../core/game/identity.js';
import { checkVersion, parseJson } from '../../core/game/saved-json.js';
import { asSaved, tableKey, type BaseRecord, type Table } from '../../core/game/table.js';
import { readEntry } from '../../core/pad/read-record.js';
import type { RecordKind } from '../records/record-kind.js';
import type { Parse, Store } from '../store.js';
import { observeStamp } from '../timestamps.js';
import { changedAt, type Change, type VersionedSave } from './versioned-save.js';

const TABLES_KEPT = 50;
const SLOTS_KEPT_AT_A_TABLE = 4;

/** What a further slot at a table adds to the name of the first. */
export const FURTHER_SLOT = /~\w+$/;

function readChanges(changes: unknown = []): Change[] {
  check(isList(changes), 'changes', changes, 'a list');
  for (const change of changes) {
    checkObject('a change', change);
    checkWhole('at', change.at, 0, Number.MAX_SAFE_INTEGER / 2);
    check(typeof change.by === 'string', 'by', change.by, 'text');
    if (change.entry !== undefined) readEntry(change.entry);
    observeStamp(change.at);
  }
  return changes as Change[];
}

interface SavesDeps<Saved> {
  /** The order of the saves that have no changes to go by, latest first. */
  unstampedOrder(): string[];
  /** Sees each save that is about to be overwritten or pushed out. */
  beforeDropping(save: VersionedSave<Saved>): void;
}

/**
 * The games on the tables. Each lies in a slot, which windows that show it share. A table has one slot, and more
 * only when several widgets on one page play at it.
 */
export class Saves<Saved extends BaseRecord> {
  readonly #store: Store;
  readonly #kind: RecordKind<Saved>;
  readonly #deps: SavesDeps<Saved>;

  /** A save is a record as `save()` gives it, with its `changes` beside its own fields. */
  readonly parse: Parse<VersionedSave<Saved>> = (text) => {
    const data = parseJson(text);
    checkVersion(data);
    const { changes, ...record } = data;
    return { record: this.#kind.read(record), changes: readChanges(changes) };
  };

  constructor(store: Store, kind: RecordKind<Saved>, deps: SavesDeps<Saved>) {
    this.#store = store;
    this.#kind = kind;
    this.#deps = deps;
  }

  /** The slot of the game last played at a table. */
  slotAt(table: Table): string {
    const first = this.#firstSlotAt(table);
    const changed = (slot: string) => changedAt(this.read(slot) ?? { changes: [] });
    return this.slotsAt(table).reduce(
      (latest, slot) => (changed(slot) > changed(latest) ? slot : latest),
      first,
    );
  }

  slotsAt(table: Table): string[] {
    return this.#store.names(this.#firstSlotAt(table));
  }

  newSlotAt(table: Table): string {
    return `${this.#firstSlotAt(table)}~${newShortId()}`;
  }

  read(slot: string): VersionedSave<Saved> | undefined {
    return this.#store.read(slot, this.parse);
  }

  /** Returns whether it will outlast the page. */
  write(slot: string, save: VersionedSave<Saved>): boolean {
    const before = this.read(slot);
    if (before) this.#deps.beforeDropping(before);
    else this.#makeSpaceFor(slot);
    return this.#store.write(slot, this.parse, save, { ...asSaved(save.record), changes: save.changes });
  }

  remove(slot: string): void {
    this.#store.write(slot, this.parse, undefined);
  }

  /** The slots whose saves have no changes, latest first. */
  unstampedSlots(): string[] {
    return this.#slotsByAge().flatMap(({ slot, at }) => (at > 0 ? [] : slot));
  }

  #firstSlotAt(table: Table): string {
    return `${this.#kind.name}:${tableKey(table)}`;
  }

  /** Latest first. Saves with no changes are the oldest. */
  #slotsByAge(): { slot: string; at: number }[] {
    const listed = this.#deps.unstampedOrder();
    return this.#store
      .names(`${this.#kind.name}:`)
      .map((slot) => ({ slot, at: this.#stampOf(slot) || -listed.indexOf(slot) - 1 }))
      .sort((a, b) => b.at - a.at);
  }

  /** It skips the referee, since checking fifty games would be a long task. */
  #stampOf(slot: string): number {
    try {
      const { changes } = JSON.parse(this.#store.peek(slot)!) as { changes?: unknown };
      return changedAt({ changes: readChanges(changes) });
    } catch {
      // The first key holds something unreadable, so the save, if there is one, is under a spare key.
      return changedAt(this.read(slot) ?? { changes: [] });
    }
  }

  #makeSpaceFor(newSlot: string): void {
    const slotsByTable = new Map<string, number>();
    for (const slot of new Set([newSlot, ...this.#slotsByAge().map((aged) => aged.slot)])) {
      const table = slot.replace(FURTHER_SLOT, '');
      const before = slotsByTable.get(table) ?? 0;
      const hasSpace = before ? before < SLOTS_KEPT_AT_A_TABLE : slotsByTable.size < TABLES_KEPT;
      if (hasSpace) slotsByTable.set(table, before + 1);
      else this.#drop(slot);
    }
  }

  #drop(slot: string): void {
    const save = this.read(slot);
    if (!save) return;
    this.#deps.beforeDropping(save);
    this.remove(slot);
  }
}
