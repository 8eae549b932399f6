import { totalOf, type Box, type Card, type Result } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import type { Rules } from '../rules/rules.js';
import { replay } from '../rules/turns.js';
import { turnOf, type GameRecord } from './record.js';
import type { Seat } from './table.js';

export type Phase =
  'waiting' | 'roll1' | 'roll2' | 'roll3' | 'score' | 'opponent' | 'instantWin' | 'finished';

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
}

/** A deep copy of plain data, so that what a page is handed cannot change the game. */
export const copy = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

export function stateOf(record: GameRecord, phase: Phase): GameState {
  const { rules, seats, seed, assisted } = record;
  const { cards, result } = replay(record);
  const totals = cards.map(totalOf);
  return copy({ phase, rules, seats, seed, ...turnOf(record), cards, totals, assisted, result }) as GameState;
}

/** What each kind of news says. An element sends it on as `generala-<kind>`. */
export interface NewsDetails<State = GameState> {
  start: null;
  roll: { seat: number; roll: 1 | 2 | 3; dice: Face[]; held: boolean[] };
  hold: { seat: number; held: boolean[] };
  score: { seat: number; box: Box; points: number; servida: boolean };
  end: { winners: number[]; instant: boolean; totals: number[] };
  change: { state: State };
  error: { message: string };
}

export type News<State = GameState> = {
  [Kind in keyof NewsDetails]: { type: Kind; detail: NewsDetails<State>[Kind] };
}[keyof NewsDetails];

/** What there is to tell about the one play that turned `before` into `after`. */
export function newsOfPlay(before: GameRecord, after: GameRecord): News[] {
  const { turns, cards, result } = replay(after);
  const { seat, throws, written } = turns[turns.length - 1];
  const { dice, held } = throws[throws.length - 1];
  const news = [];
  if (!before.turns.length) news.push({ type: 'start', detail: null });
  if (written) news.push({ type: 'score', detail: { seat, ...written } });
  else if (throws.length === turnOf(before).roll) news.push({ type: 'hold', detail: { seat, held } });
  else news.push({ type: 'roll', detail: { seat, roll: throws.length, dice, held } });
  if (result) news.push({ type: 'end', detail: { ...result, totals: cards.map(totalOf) } });
  return copy(news) as News[];
}
