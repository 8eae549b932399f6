import { newRecord, turnOf, type GameRecord } from '../game/record.js';
import { recordOrThrow } from '../game/referee-result.js';
import { apply } from '../game/referee.js';
import type { Table } from '../game/table.js';
import { throwDice } from '../game/throw-dice.js';
import { totalOf } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import { replay } from '../rules/turns.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import type { Strategies } from './strategies.js';

/**
 * What the expert makes of the dice that are dealt to `seat`, with every box played out. `deal` gives the dice after
 * a record's next roll, and by default takes them from the seed.
 */
export async function expertTotal(
  table: Table,
  seat: number,
  strategies: Strategies,
  signal: AbortSignal,
  deal: (record: GameRecord) => Face[] = throwDice,
): Promise<number> {
  const seats = table.seats
    .slice(0, seat + 1)
    .map((_, each) => ({ name: '', level: each === seat ? 'expert' : 'easy' }) as const);
  let record = newRecord({
    seed: table.seed,
    seats,
    rules: { ...table.rules, instantWin: false, dobleWins: false },
  });
  while (!replay(record).result) {
    if (sliceIsOver()) await nextSlice(signal);
    const step = await strategies.nextStep(record, signal);
    const play = step.type === 'roll' ? { ...step, dice: deal(record) } : step;
    record = recordOrThrow(apply(record, turnOf(record).seat, play));
  }
  return totalOf(replay(record).cards[seat]);
}
