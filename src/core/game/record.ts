import { NONE_HELD } from '../rules/dice.js';
import { replay, type Throw, type Turn } from '../rules/turns.js';
import { newId, type Identity } from './identity.js';
import type { AsSaved, Table } from './table.js';

/** A whole game as plain data. Everything else is derived from it, and it is never changed in place. */
export interface GameRecord extends Table, Identity {
  format: 'generala-game';
  version: 1;
  turns: readonly Turn[];
  assisted: boolean;
}

/** What `save()` gives. The package exports it as `GameRecord`. */
export type SavedGame = AsSaved<GameRecord>;

export const newRecord = ({ rules, seats, seed }: Table, assisted = false): GameRecord => ({
  format: 'generala-game',
  version: 1,
  id: newId(),
  startedAt: null,
  rules,
  seats,
  seed,
  turns: [],
  assisted,
});

/** Whose the turn at `index` is, and in which round. */
export const placeOfTurn = ({ seats }: GameRecord, index: number) => ({
  round: Math.floor(index / seats.length) + 1,
  seat: index % seats.length,
});

/** The turn being played; once the game is over, the last one played. */
export function turnOf(record: GameRecord) {
  const { turns } = record;
  const last = turns.at(-1);
  const throws = last && (!last.box || replay(record).result) ? last.throws : [];
  const index = throws.length ? turns.length - 1 : turns.length;
  const { dice, held }: Throw = throws.at(-1) ?? { dice: [], held: NONE_HELD };
  const { round, seat } = placeOfTurn(record, index);
  return { round, seat, roll: throws.length as 0 | 1 | 2 | 3, dice, held };
}

/** How many turns have had their box written. */
export const finishedTurns = ({ turns }: GameRecord): number => turns.findLastIndex(({ box }) => box) + 1;

/** The index of the last turn in which a person wrote a box, or -1. */
export const lastPersonsBox = ({ turns, seats }: GameRecord): number =>
  turns.findLastIndex(({ box }, index) => box && !seats[index % seats.length].level);
