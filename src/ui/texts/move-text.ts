import type { Move, Position } from '../../core/rules/position.js';
import type { Rules } from '../../core/rules/rules.js';
import { scoreOf } from '../../core/rules/scoring.js';
import { offerText } from './sentences.js';
import type { Words } from './words.js';

export const toTenths = (points: number): number => Math.round(points * 10) / 10;

export function moveTextAt(
  words: Words,
  rules: Rules,
  { cards, seat, dice, roll }: Position,
  move: Move,
): string {
  if (move.type === 'score')
    return offerText(words, move.box, scoreOf(move.box, dice, roll, cards[seat], rules));
  return words.say(move.keep.length ? 'keep' : 'keepNone', { dice: words.dice([...move.keep].sort()) });
}
