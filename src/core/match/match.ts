import type { News } from '../game/news.js';
import type { Rename, SetLevel } from '../game/seat-changes.js';
import type { Table } from '../game/table.js';
import type { PadEntry } from '../pad/record.js';
import type { PadSeatChange } from '../pad/seat-changes.js';

/** A game takes the first two kinds, and a pad all but `SetLevel`. */
export type SeatCommand = Rename | SetLevel | PadSeatChange;

/** What the player should know of a match, beside its state. */
export type Notice = 'notKept' | 'overtaken';

/** A game being played. Whoever draws it cannot tell where that is. */
export interface Match<Saved, State, Command> {
  readonly record: Saved;
  /** A copy, which the caller may keep or change. */
  readonly state: State;
  readonly notice: Notice | undefined;
  /** Why no other game can be started or loaded in its place, if none can. */
  readonly whyNoOther?: string;
  /** Returns whether the command was carried out. */
  play(command: Command): boolean;
  /** Returns a way to stop listening. */
  subscribe(listener: (news: News<State>) => void): () => void;
  /** A match runs only while it is awake, which is while its element is on the page. */
  wake(): void;
  sleep(): void;
  /** Tells of the state as it is, as for a game that was resumed. */
  announce(): void;
}

/** What a match tells the storage about a change. Only a person is told when theirs is lost. */
export interface ChangeNote {
  /** It put another game on the table. */
  opens?: true;
  /** The id of the finished game whose place that one took. */
  follows?: string;
  /** What it opened is a game of the history itself, to be corrected, and no copy. */
  reopens?: true;
  /** It changed the seats' numbers, so that an entry made without knowing of it would go to the wrong one. */
  reseats?: true;
  /** What it did to a pad, so that it can be done again on top of another window's change. */
  entry?: PadEntry;
  isComputers?: boolean;
  /** Where a game that is opened is to be played, if not at its own table. */
  table?: Table;
}

/** Stores a match's record, which other windows may change too. */
export interface Saver<Saved> {
  /** As of the last `catchUp` or `commit`. */
  readonly record: Saved;
  /** Why the last change could not be stored. */
  readonly failure: string | undefined;
  /** Calls `onChange` when another window may have changed the record. Returns a way to stop. */
  watch(onChange: () => void): () => void;
  /** Takes in what other windows did. Returns whether that undid a move made here. */
  catchUp(): boolean;
  /** Stores a change that was made after catching up. Returns the record, which may have taken a new id. */
  commit(record: Saved, note?: ChangeNote): Saved;
  hasTriedSeed(seed: string | null): boolean;
}
