import { totalOf, type Box } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import { replay } from '../rules/turns.js';
import type { GameRecord } from './record.js';
import type { Play } from './referee.js';
import { copy, type GameState } from './state.js';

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
  [Type in keyof NewsDetails]: { type: Type; detail: NewsDetails<State>[Type] };
}[keyof NewsDetails];

/** What there is to tell of `play`, which is the last thing in `record`. */
export function newsOf({ type }: Play, record: GameRecord): News[] {
  const { turns, cards, result } = replay(record);
  const { seat, throws, written } = turns[turns.length - 1];
  const { dice, held } = throws[throws.length - 1];
  const details = {
    roll: { seat, roll: throws.length, dice, held },
    hold: { seat, held },
    score: { seat, ...written },
  };
  const isFirst = type === 'roll' && turns.length === 1 && throws.length === 1;
  return copy([
    ...(isFirst ? [{ type: 'start', detail: null }] : []),
    { type, detail: details[type] },
    ...(result ? [{ type: 'end', detail: { ...result, totals: cards.map(totalOf) } }] : []),
  ]) as News[];
}
