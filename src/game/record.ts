import { playableBoxes, type Box } from '../rules/card.js';
import { NONE_HELD, type Face } from '../rules/dice.js';
import { replay, type Throw, type Turn } from '../rules/turns.js';
import type { Table } from './table.js';

/** A whole game as plain data. Everything else is derived from it, and it is never changed in place. */
export interface GameRecord extends Table {
  format: 'generala-game';
  version: 1;
  turns: readonly Turn[];
  assisted: boolean;
}

/** What people and computers alike can do. */
export type Play =
  | { type: 'roll'; dice: readonly Face[] }
  | { type: 'hold'; held: readonly boolean[] }
  | { type: 'score'; box: Box };

export const newRecord = ({ rules, seats, seed }: Table, assisted = false): GameRecord => ({
  format: 'generala-game',
  version: 1,
  rules,
  seats,
  seed,
  turns: [],
  assisted,
});

/** The turn being played; once the game is over, the last one played. */
export function turnOf(record: GameRecord) {
  const { turns, seats } = record;
  const last = turns.at(-1);
  const throws = last && (!last.box || replay(record).result) ? last.throws : [];
  const index = throws.length ? turns.length - 1 : turns.length;
  const { dice, held }: Throw = throws.at(-1) ?? { dice: [], held: NONE_HELD };
  return {
    round: Math.floor(index / seats.length) + 1,
    seat: index % seats.length,
    roll: throws.length as 0 | 1 | 2 | 3,
    dice,
    held,
  };
}

export const hasDiceToThrow = (record: GameRecord): boolean => turnOf(record).held.includes(false);

export const isPlayable = (record: GameRecord, box: Box): boolean =>
  playableBoxes(replay(record).cards[turnOf(record).seat], record.rules).includes(box);

/** Adds a legal play. A hold rewrites the last throw, so toggling a die never grows the record. */
export function withPlay(record: GameRecord, play: Play): GameRecord {
  const { roll, dice, held } = turnOf(record);
  const earlier = roll ? record.turns.slice(0, -1) : record.turns;
  let throws = roll ? record.turns[earlier.length].throws : [];
  if (play.type === 'roll') throws = [...throws, { dice: play.dice, held }];
  if (play.type === 'hold') throws = throws.with(-1, { dice, held: play.held });
  return { ...record, turns: [...earlier, { throws, box: play.type === 'score' ? play.box : null }] };
}

/** The index of the last turn in which a person wrote a box, or -1. */
export const lastPersonsBox = ({ turns, seats }: GameRecord): number =>
  turns.findLastIndex(({ box }, index) => box && !seats[index % seats.length].level);

/** Takes back that box and all that followed. Having seen later dice is an advantage, so it is marked. */
export function withoutLastBox(record: GameRecord): GameRecord {
  const index = lastPersonsBox(record);
  return {
    ...record,
    turns: [...record.turns.slice(0, index), { ...record.turns[index], box: null }],
    assisted: record.assisted || record.turns.length > index + 1,
  };
}
