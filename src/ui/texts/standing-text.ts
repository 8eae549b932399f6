import type { Ranking } from '../../core/protocol/daily.js';
import { sum } from '../../core/rules/dice.js';
import type { Words } from './words.js';

/** It is rounded down, so that it never claims too much. Empty for someone who has no place. */
export function standingText(words: Words, { you, players, spread }: Ranking): string {
  if (!you) return '';
  const below = sum(spread.filter(({ total }) => total < you.total).map((each) => each.count));
  // A hidden player is told their place, but is not among `players`.
  const count = Math.max(players, you.rank + below);
  if (count === 1) return words.say('firstToFinish');
  const hundredths = Math.floor((100 * below) / count);
  if (!hundredths) return words.say('placeAmong', { rank: you.rank, count });
  const better = words.say('betterThan', { percent: words.percent(hundredths / 100), count });
  return you.rank === 1 ? `${words.say('firstPlace')} ${better}` : better;
}
