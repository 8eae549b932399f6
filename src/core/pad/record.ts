import { newId, type Identity } from '../game/identity.js';
import type { AsSaved, Seat, Table } from '../game/table.js';
import { openBoxes, resultOf, totalOf, type Box, type Card, type Result } from '../rules/card.js';
import type { Rules } from '../rules/rules.js';

/** A box written, corrected or (with `null`) cleared; or an instant win. */
export type PadEntry = { seat: number; box: Box; points: number | null } | { seat: number; instantWin: true };

/** A seat that was removed, kept so that undo can bring it back. */
export interface Departure {
  seat: number;
  name: string;
  /** How many entries the others had made. */
  after: number;
  /** Its own, each with the place that it had among all. */
  entries: readonly { index: number; entry: PadEntry }[];
}

/** A game kept on the score pad: every entry made, in order. */
export interface PadRecord extends Table, Identity {
  format: 'generala-scorepad';
  version: 1;
  entries: readonly PadEntry[];
  /** Oldest first. There only if someone was removed. */
  departures?: readonly Departure[];
}

/** What `save()` gives. The package exports it as `PadRecord`. */
export type SavedPad = AsSaved<PadRecord>;

export interface PadState {
  rules: Rules;
  seats: Seat[];
  /** Whose turn it is: the first seat with the most open boxes. */
  seat: number;
  cards: Card[];
  totals: number[];
  result: Result | null;
}

/** The paper as some entries have left it. */
export interface Sheet {
  rules: Rules;
  cards: Card[];
  instantWinner?: number;
}

/** Only people sit at a pad, and their dice are real. */
export const padTable = ({ rules, seats }: Table): Table => ({
  rules,
  seats: seats.map(({ name }) => ({ name, level: null })),
  seed: null,
});

export const newPad = (table: Table): PadRecord => ({
  format: 'generala-scorepad',
  version: 1,
  id: newId(),
  startedAt: null,
  ...padTable(table),
  entries: [],
});

export const blankSheet = ({ rules, seats }: Table): Sheet => ({ rules, cards: seats.map(() => ({})) });

/** Changes the sheet in place, so that a long pad is read in one pass. */
export function writeOn(sheet: Sheet, entry: PadEntry): void {
  if ('instantWin' in entry) sheet.instantWinner = entry.seat;
  else if (entry.points === null) delete sheet.cards[entry.seat][entry.box];
  else sheet.cards[entry.seat][entry.box] = entry.points;
}

const sheets = new WeakMap<PadRecord, Sheet>();

export function sheetOf(record: PadRecord): Readonly<Sheet> {
  const known = sheets.get(record);
  if (known) return known;
  const sheet = blankSheet(record);
  for (const entry of record.entries) writeOn(sheet, entry);
  sheets.set(record, sheet);
  return sheet;
}

export function padStateOf(record: PadRecord): PadState {
  const { rules, cards, instantWinner } = sheetOf(record);
  const open = cards.map((card) => openBoxes(card, rules).length);
  return {
    rules,
    seats: [...record.seats],
    seat: instantWinner ?? open.indexOf(Math.max(...open)),
    cards,
    totals: cards.map(totalOf),
    result:
      instantWinner === undefined ? resultOf(cards, rules) : { winners: [instantWinner], instant: true },
  };
}

/** What a box holds: `null` while it is open. */
export const pointsAt = (record: PadRecord, seat: number, box: Box): number | null =>
  sheetOf(record).cards[seat]?.[box] ?? null;
