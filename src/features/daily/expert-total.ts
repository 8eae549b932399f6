import { newRecord, turnOf, type GameRecord } from '../../core/game/record.js';
import { recordOrThrow } from '../../core/game/referee-result.js';
import { apply } from '../../core/game/referee.js';
import { throwDice } from '../../core/game/throw-dice.js';
import type { Strategies } from '../../core/match/strategies.js';
import { totalOf } from '../../core/rules/card.js';
import { replay } from '../../core/rules/turns.js';
import { nextSlice, sliceIsOver } from '../../core/time-slices.js';

/** What the expert makes of the dice that a seeded game deals to `seat`, with every box played out. */
export async function expertTotal(
  game: GameRecord,
  seat: number,
  strategies: Strategies,
  signal: AbortSignal,
): Promise<number> {
  const seats = game.seats
    .slice(0, seat + 1)
    .map((_, each) => ({ name: '', level: each === seat ? 'expert' : 'easy' }) as const);
  let record = newRecord({
    seed: game.seed,
    seats,
    rules: { ...game.rules, instantWin: false, dobleWins: false },
  });
  while (!replay(record).result) {
    if (sliceIsOver()) await nextSlice(signal);
    const step = await strategies.nextStep(record, signal);
    const play = step.type === 'roll' ? { ...step, dice: throwDice(record) } : step;
    record = recordOrThrow(apply(record, turnOf(record).seat, play));
  }
  return totalOf(replay(record).cards[seat]);
}
