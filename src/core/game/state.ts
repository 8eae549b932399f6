import { totalOf, type Card, type Result } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import type { Rules } from '../rules/rules.js';
import { replay } from '../rules/turns.js';
import { turnOf, type GameRecord } from './record.js';
import { unmarked, type Seat } from './table.js';

export type Phase =
  'waiting' | 'roll1' | 'roll2' | 'roll3' | 'score' | 'opponent' | 'instantWin' | 'finished';

export const ROOM_STATUSES = ['lobby', 'playing', 'over'] as const;

export type RoomStatus = (typeof ROOM_STATUSES)[number];

export interface RoomState {
  id: string;
  status: RoomStatus;
  /** A seat, or `null` when watching. */
  you: number | null;
  connected: boolean;
}

export interface DailyState {
  /** As `2026-12-25`. */
  day: string;
  /** From 1, or `null` if the games are not numbered. */
  number: number | null;
  /** False in practice. */
  counts: boolean;
  streak: number;
  /** The server deals and ranks this game. */
  ranked: boolean;
}

export interface GameState {
  /** `roll1` to `roll3` are a person's turn, named for the roll that comes next. */
  phase: Phase;
  rules: Rules;
  seats: Seat[];
  seed: string | null;
  /** From 1. */
  round: number;
  /** From 0. */
  seat: number;
  /** How many rolls this turn has had. */
  roll: 0 | 1 | 2 | 3;
  /** Empty before the turn's first roll. */
  dice: Face[];
  /** Always five. */
  held: boolean[];
  cards: Card[];
  totals: number[];
  assisted: boolean;
  result: Result | null;
  /** Only while in a room. */
  room?: RoomState;
  /** Only in a daily game. */
  daily?: DailyState;
}

/** A deep copy of plain data, so that what a page is handed cannot change the game. */
export const copy = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

/** Who plays next, and what. The statechart rests in the state of this name. */
export function phaseOf(record: GameRecord): Phase {
  const { result } = replay(record);
  const { seat, roll } = turnOf(record);
  if (result) return result.instant ? 'instantWin' : 'finished';
  if (record.seats[seat].level) return record.turns.length ? 'opponent' : 'waiting';
  return (['roll1', 'roll2', 'roll3', 'score'] as const)[roll];
}

/** A person has dice on the table, to hold or to write. */
export const isChoosing = ({ phase }: GameState): boolean => ['roll2', 'roll3', 'score'].includes(phase);

export function stateOf(record: GameRecord): GameState {
  const { rules, seed, assisted } = record;
  const [phase, seats] = [phaseOf(record), unmarked(record.seats)];
  const { cards, result } = replay(record);
  const totals = cards.map(totalOf);
  return copy({ phase, rules, seats, seed, ...turnOf(record), cards, totals, assisted, result }) as GameState;
}

/**
 * Makes a function that gives back the same object for equal states, as React's `useSyncExternalStore` needs.
 * It compares content, so an object that a page has changed is replaced too.
 */
export function stableStates<State>(): (state: State) => State {
  let last: State;
  return (state) => (JSON.stringify(state) === JSON.stringify(last) ? last : (last = state));
}
