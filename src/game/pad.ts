import { boxesOf, openBoxes, resultOf, totalOf, type Box, type Card, type Result } from '../rules/card.js';
import { check, checkObject, checkOneOf, checkWhole, isList, within } from '../rules/check.js';
import type { Rules } from '../rules/rules.js';
import { canWinInstantly, possibleScores, type Score } from '../rules/scoring.js';
import { openEnvelope } from './envelope.js';
import { readTable, type Seat, type Table } from './table.js';

/** A box written, corrected or (with `null`) cleared; or a Generala servida. */
export type PadEntry = { seat: number; box: Box; points: number | null } | { seat: number; instantWin: true };

/** A game kept on the score pad: every entry made, in order. */
export interface PadRecord extends Table {
  format: 'generala-scorepad';
  version: 1;
  entries: readonly PadEntry[];
}

export interface PadState {
  rules: Rules;
  seats: Seat[];
  /** Whose turn it is: the first seat with the most open boxes. */
  seat: number;
  cards: Card[];
  totals: number[];
  result: Result | null;
}

export const newPad = ({ rules, seats }: Table): PadRecord => ({
  format: 'generala-scorepad',
  version: 1,
  rules,
  seats: seats.map(({ name }) => ({ name, level: null })),
  seed: null,
  entries: [],
});

export function padStateOf({ rules, seats, entries }: PadRecord): PadState {
  const cards = seats.map((): Card => ({}));
  let instantWin: Result | undefined;
  for (const entry of entries) {
    if ('instantWin' in entry) instantWin = { winners: [entry.seat], instant: true };
    else if (entry.points === null) delete cards[entry.seat][entry.box];
    else cards[entry.seat][entry.box] = entry.points;
  }
  const open = cards.map((card) => openBoxes(card, rules).length);
  return {
    rules,
    seats: [...seats],
    seat: instantWin?.winners[0] ?? open.indexOf(Math.max(...open)),
    cards,
    totals: cards.map(totalOf),
    result: instantWin ?? resultOf(cards, rules),
  };
}

/** A scored Doble rests on the Generala, which therefore cannot lose its points before the Doble does. */
export const carriesDoble = (box: Box, card: Card): boolean => box === 'generala' && Boolean(card.doble);

/** Reading a saved pad asks for the same few lists again and again. */
const knownScores = new WeakMap<Rules, Record<string, Score[]>>();

export function padChoices(box: Box, card: Card, rules: Rules): Score[] {
  const known = knownScores.get(rules) ?? {};
  knownScores.set(rules, known);
  const scores = (known[`${box} ${Boolean(card.generala)}`] ??= possibleScores(box, card, rules));
  return scores.filter(({ points }) => points || !carriesDoble(box, card));
}

/** What the last entry wrote, unless it cleared a box or won the game. */
export function writtenBy(record: PadRecord): (Score & { seat: number; box: Box }) | undefined {
  const entry = record.entries.at(-1);
  if (!entry || 'instantWin' in entry || entry.points === null) return undefined;
  const { seat, box, points } = entry;
  const choices = padChoices(box, padStateOf(record).cards[seat], record.rules);
  return { seat, box, points, servida: choices.some((choice) => choice.points === points && choice.servida) };
}

/** Adds an entry, or throws with the reason why the rules forbid it. */
export function withEntry(record: PadRecord, entry: unknown): PadRecord {
  const { rules, cards, result } = padStateOf(record);
  if (result?.instant) throw new Error('the game was already over');
  checkObject('an entry', entry);
  const { seat, box, points, instantWin } = entry;
  checkWhole('seat', seat, 0, cards.length - 1);
  const card = cards[seat];

  if (instantWin === true) {
    if (!canWinInstantly(card, rules)) throw new Error('no instant win is possible for this seat');
    return { ...record, entries: [...record.entries, { seat, instantWin }] };
  }
  checkOneOf('box', box, boxesOf(rules));
  const allowed: (number | null)[] = padChoices(box, card, rules).map((choice) => choice.points);
  checkOneOf(box, points, carriesDoble(box, card) ? allowed : [null, ...allowed]);
  if (points === (card[box] ?? null)) return record;
  return { ...record, entries: [...record.entries, { seat, box, points }] };
}

export function readPad(saved: unknown): PadRecord {
  const data = openEnvelope(saved, 'generala-scorepad');
  check(isList(data.entries), 'entries', data.entries, 'a list');
  return data.entries.reduce<PadRecord>(
    (record, entry, index) => within(`entry ${index + 1}`, () => withEntry(record, entry)),
    newPad(readTable(data)),
  );
}
