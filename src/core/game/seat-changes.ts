import { complaint, isWhole, notOneOf } from '../check.js';
import { LEVELS, type Level } from '../rules/level.js';
import { replay } from '../rules/turns.js';
import type { GameRecord } from './record.js';
import { GAME_IS_OVER, type RefereeResult } from './referee-result.js';
import { LONGEST, type Table } from './table.js';

export type Rename = { type: 'rename'; seat: number; name: string };
export type SetLevel = { type: 'setLevel'; seat: number; level: Level | null };

export const noSuchSeat = ({ length }: readonly unknown[], seat: unknown): string | undefined =>
  isWhole(seat, 0, length - 1)
    ? undefined
    : complaint('seat', seat, `a whole number from 0 to ${length - 1}`);

export const notAName = (name: unknown): string | undefined =>
  typeof name === 'string' && name.trim().length <= LONGEST.name
    ? undefined
    : complaint('a name', name, `text of at most ${LONGEST.name} characters`);

/** Gives the very same record if the name is the same. */
export function rename<Saved extends Table>(record: Saved, { seat, name }: Rename): RefereeResult<Saved> {
  const { seats } = record;
  const refusal = noSuchSeat(seats, seat) ?? notAName(name);
  if (refusal) return { refusal };
  if (seats[seat].name === name.trim()) return { record };
  return { record: { ...record, seats: seats.with(seat, { ...seats[seat], name: name.trim() }) } };
}

/** In mid-game it makes the game assisted. After the end it would change who won, and is refused. */
export function setLevel(record: GameRecord, { seat, level }: SetLevel): RefereeResult<GameRecord> {
  const { seats, turns } = record;
  const refusal = noSuchSeat(seats, seat) ?? notOneOf('a level', level, [null, ...LEVELS]);
  if (refusal) return { refusal };
  if (seats[seat].level === level) return { record };
  if (replay(record).result) return { refusal: GAME_IS_OVER };
  const assisted = record.assisted || turns.length > 0;
  return { record: { ...record, seats: seats.with(seat, { ...seats[seat], level }), assisted } };
}
