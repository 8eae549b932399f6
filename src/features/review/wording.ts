import type { GameRecord } from '../../core/game/record.js';
import { COMBINATIONS } from '../../core/rules/card.js';
import type { Move } from '../../core/rules/position.js';
import { scoreOf } from '../../core/rules/scoring.js';
import type { Decision } from '../../core/strategy/review.js';
import { moveText } from '../../ui/texts/move-text.js';
import type { Words } from '../../ui/texts/words.js';
import { turnOfMistake, type Mistake } from './props.js';

/** A smaller lead in the chance of a combination explains little. */
const NOTABLE_CHANCE = 0.05;

export const signed = (words: Words, value: number): string =>
  words.number(value, { signDisplay: 'exceptZero' });

/** An estimate of the chance to win can be 4 points off, so it is told in tens and never as certain. */
export function roughChance(words: Words, chance: number): string {
  const tenths = Math.round(chance * 10);
  if (tenths === 0) return words.say('chanceUnder', { chance: words.percent(0.1) });
  if (tenths === 10) return words.say('chanceOver', { chance: words.percent(0.9) });
  return words.say('chanceAbout', { chance: words.percent(tenths / 10) });
}

export function mistakeMoveText(words: Words, record: GameRecord, mistake: Mistake, move: Move): string {
  const card = turnOfMistake(record, mistake).cards[mistake.seat];
  return moveText(words, move, (box) => scoreOf(box, mistake.dice, mistake.roll, card, record.rules));
}

/** Names the larger of the better move's two gains, which is always a real one. */
function mainReason(words: Words, { played, better, prospects }: Decision): string {
  const gain = (when: 'now' | 'later') => prospects.better[when] - prospects.played[when];
  const areBothWritten = played.type === 'score' && better.type === 'score';
  if (gain('now') >= gain('later')) return words.say(areBothWritten ? 'whyMore' : 'whyMoreOnAverage');
  return areBothWritten ? words.say('whyKeeps', { box: played.box }) : words.say('whyLater');
}

function chanceReason(words: Words, { better, prospects }: Decision): string[] {
  if (better.type === 'score') return [];
  const [{ box, chance, other }] = COMBINATIONS.map((box) => ({
    box,
    chance: prospects.better.scores[box] ?? 0,
    other: prospects.played.scores[box] ?? 0,
  })).sort((a, b) => b.chance - b.other - (a.chance - a.other));
  if (chance - other < NOTABLE_CHANCE) return [];
  return [words.say('whyChance', { box, chance: words.percent(chance), other: words.percent(other) })];
}

export const whyText = (words: Words, decision: Decision): string =>
  [mainReason(words, decision), ...chanceReason(words, decision)].join(' ');
