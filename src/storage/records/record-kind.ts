import type { BaseRecord, Table } from '../../core/game/table.js';
import type { PadEntry } from '../../core/pad/record.js';
import type { Card, Result } from '../../core/rules/card.js';
import type { Store } from '../store.js';

/** All that the storage needs to know of one kind of record. */
export interface RecordKind<Saved extends BaseRecord> {
  name: 'game' | 'pad';
  blank(table: Table, store: Store): Saved;
  /** Throws the cause if `saved` is not a legal record. */
  read(saved: unknown): Saved;
  isBlank(record: Saved): boolean;
  outcome(record: Saved): { cards: readonly Card[]; totals: number[]; result: Result | null };
  /** The plays as a short text, for the history. */
  pack(record: Saved): string;
  /** Matches every text that `pack` can give. */
  packed: RegExp;
  unpack(heading: BaseRecord, plays: string): Saved;
  /** Whether the packed game `whole` went the way that `record` has gone so far. */
  leadsTo(record: Saved, whole: string): boolean;
  /** The record with an entry that was made at the same moment as `rivals`, if there is space for all. */
  reenter?(record: Saved, entry: PadEntry, rivals: PadEntry[]): Saved | undefined;
}

export const isOver = <Saved extends BaseRecord>(kind: RecordKind<Saved>, record: Saved): boolean =>
  kind.outcome(record).result !== null;

export const isUnderway = <Saved extends BaseRecord>(kind: RecordKind<Saved>, record: Saved): boolean =>
  !kind.isBlank(record) && !isOver(kind, record);
