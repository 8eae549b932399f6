import { notOneOf } from '../check.js';
import { GAME_IS_OVER, type RefereeResult } from '../game/referee-result.js';
import { noSuchSeat } from '../game/seat-changes.js';
import { boxesOf, type Box, type Card } from '../rules/card.js';
import { rulesKey, STANDARD, type Rules } from '../rules/rules.js';
import { canWinInstantly, possibleScores, type Score } from '../rules/scoring.js';
import { sheetOf, type PadEntry, type PadRecord, type Sheet } from './record.js';

/** A scored Doble rests on the Generala, which therefore cannot lose its points before the Doble does. */
export const carriesDoble = (box: Box, card: Card): boolean => box === 'generala' && Boolean(card.doble);

/** Reading a pad asks for the same few lists again and again, and a window that follows reads it at each entry. */
let known = { rules: STANDARD as Rules, scores: {} as Record<string, Score[]> };

/** The values that a box can be given. */
export function padChoices(box: Box, card: Card, rules: Rules): Score[] {
  if (rules !== known.rules)
    known = { rules, scores: rulesKey(rules) === rulesKey(known.rules) ? known.scores : {} };
  const scores = (known.scores[`${box} ${Boolean(card.generala)}`] ??= possibleScores(box, card, rules));
  return scores.filter(({ points }) => points || !carriesDoble(box, card));
}

/** The one judge of what may be written on a pad. The entry may come straight from a script or a file. */
export function refusalOfEntry(sheet: Readonly<Sheet>, entry: PadEntry): string | undefined {
  const { rules, cards, instantWinner } = sheet;
  if (instantWinner !== undefined) return GAME_IS_OVER;
  const badSeat = noSuchSeat(cards, entry.seat);
  if (badSeat) return badSeat;
  const card = cards[entry.seat];
  if ('instantWin' in entry) {
    return canWinInstantly(card, rules) ? undefined : 'no instant win is possible for this seat';
  }
  const { box, points } = entry;
  const noSuchBox = notOneOf('box', box, boxesOf(rules));
  if (noSuchBox) return noSuchBox;
  const values = padChoices(box, card, rules).map((choice) => choice.points);
  return notOneOf(box, points, carriesDoble(box, card) ? values : [null, ...values]);
}

export const changesNothing = ({ cards }: Readonly<Sheet>, entry: PadEntry): boolean =>
  'box' in entry && entry.points === (cards[entry.seat][entry.box] ?? null);

/** The pad with one more entry, or the very same record if the entry changes nothing. */
export function applyEntry(record: PadRecord, entry: PadEntry): RefereeResult<PadRecord> {
  const sheet = sheetOf(record);
  const refusal = refusalOfEntry(sheet, entry);
  if (refusal) return { refusal };
  return {
    record: changesNothing(sheet, entry) ? record : { ...record, entries: [...record.entries, entry] },
  };
}

/** What the last entry wrote, unless it cleared a box or won the game. */
export function writtenBy(record: PadRecord): (Score & { seat: number; box: Box }) | undefined {
  const entry = record.entries.at(-1);
  if (!entry || 'instantWin' in entry || entry.points === null) return undefined;
  const { seat, box, points } = entry;
  const choices = padChoices(box, sheetOf(record).cards[seat], record.rules);
  return { seat, box, points, servida: choices.some((choice) => choice.points === points && choice.servida) };
}
