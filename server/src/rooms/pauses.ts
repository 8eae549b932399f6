import type { GameRecord } from '../../../src/core/game/record.js';
import { isCombination } from '../../../src/core/rules/card.js';
import { mostAlike, NONE_HELD } from '../../../src/core/rules/dice.js';
import { replay } from '../../../src/core/rules/turns.js';

/** How many pauses browsers need to show the last play: dice must land, and combinations are cheered. */
export function pausesAfter(record: GameRecord): number {
  const turn = replay(record).turns.at(-1);
  if (!turn) return 1;
  const { throws, written } = turn;
  const { dice, held } = throws.at(-1)!;
  // A roll keeps the holds of the one before it, and a hold changes them.
  const isRoll = held.join() === (throws.at(-2)?.held ?? NONE_HELD).join();
  const isAnimated = written ? written.points > 0 && isCombination(written.box) : isRoll;
  if (!isAnimated) return 1;
  return mostAlike(dice) === 5 ? 4 : 2;
}
