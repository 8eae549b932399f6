import { COMBINATIONS } from '../../core/rules/card.js';
import type { Decision } from '../../core/strategy/review.js';
import type { Words } from '../texts/words.js';

/** A smaller lead in the chance of a combination explains little. */
const NOTABLE_CHANCE = 0.05;

/** A move beside a better one. */
type Comparison = Pick<Decision, 'played' | 'better' | 'prospects'>;

function chanceReason(words: Words, { better, prospects }: Comparison): string | undefined {
  // One die is kept for its number, whatever combination may follow.
  if (better.type === 'score' || better.keep.length === 1) return undefined;
  const [{ box, chance, other }] = COMBINATIONS.map((box) => ({
    box,
    chance: prospects.better.scores[box] ?? 0,
    other: prospects.played.scores[box] ?? 0,
  })).sort((a, b) => b.chance - b.other - (a.chance - a.other));
  if (chance - other < NOTABLE_CHANCE) return undefined;
  return words.say(other ? 'whyChance' : 'whyOnlyChance', {
    box,
    chance: words.percent(chance),
    other: words.percent(other),
  });
}

/** Names the larger of the better move's two gains, which is always a real one, or the combination behind it. */
export function whyText(words: Words, comparison: Comparison): string {
  const { played, better, prospects } = comparison;
  const gain = (when: 'now' | 'later') => prospects.better[when] - prospects.played[when];
  const isForNow = gain('now') >= gain('later');
  if (played.type === 'score' && better.type === 'score')
    return isForNow ? words.say('whyMore') : words.say('whyKeeps', { box: played.box });
  const chance = isForNow || played.type === 'score' ? chanceReason(words, comparison) : undefined;
  return chance ?? words.say(isForNow ? 'whyMoreOnAverage' : 'whyLater');
}
