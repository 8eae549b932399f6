import type { Words } from '../../ui/texts/words.js';

export const signed = (words: Words, value: number): string =>
  words.number(value, { signDisplay: 'exceptZero' });

/** An estimate of the chance to win can be 4 points off, so it is told in tens and never as certain. */
export function roughChance(words: Words, chance: number): string {
  const tenths = Math.round(chance * 10);
  if (tenths === 0) return words.say('chanceUnder', { chance: words.percent(0.1) });
  if (tenths === 10) return words.say('chanceOver', { chance: words.percent(0.9) });
  return words.say('chanceAbout', { chance: words.percent(tenths / 10) });
}
