import type { GameState } from '../../game/state.js';
import { moveText } from '../../i18n/sentences.js';
import type { Words } from '../../i18n/words.js';
import type { Box } from '../../rules/card.js';
import type { Move } from '../../rules/position.js';
import { scoreOf } from '../../rules/scoring.js';
import type { Hint } from '../../strategy/hint.js';

/** Smaller costs would be shown as zero. */
const SMALLEST_COST = { points: 0.05, win: 0.0005 };

export function hintSentences(words: Words, state: GameState, { move, aim, risk, runnerUp }: Hint): string[] {
  const scoreIn = (box: Box) => scoreOf(box, state.dice, state.roll, state.cards[state.seat], state.rules);
  const named = (each: Move) => moveText(words, each, scoreIn);
  const values = {
    move: named(move),
    ...(aim && { chance: words.percent(aim.chance), box: aim.box }),
  };
  const isScratch = move.type === 'score' && !scoreIn(move.box).points;
  const plainReason = aim ? 'hintAim' : isScratch ? 'hintScratch' : 'hintWrite';
  const advice = words.say(
    risk ? ({ gamble: 'hintGamble', bank: 'hintBank' } as const)[risk] : plainReason,
    values,
  );
  if (!runnerUp) return [advice];

  const { cost, unit } = runnerUp;
  const key = cost < SMALLEST_COST[unit] ? 'hintTie' : unit === 'win' ? 'hintNextWin' : 'hintNext';
  const price = unit === 'win' ? words.percent(cost) : words.points(Math.round(cost * 10) / 10);
  return [advice, words.say(key, { move: named(runnerUp.move), cost: price })];
}
