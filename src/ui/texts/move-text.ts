import type { Box } from '../../core/rules/card.js';
import type { Move } from '../../core/rules/position.js';
import type { Score } from '../../core/rules/scoring.js';
import { offerText } from './sentences.js';
import type { Words } from './words.js';

export function moveText(words: Words, move: Move, scoreIn: (box: Box) => Score): string {
  if (move.type === 'score') return offerText(words, move.box, scoreIn(move.box));
  return words.say(move.keep.length ? 'keep' : 'keepNone', { dice: words.dice([...move.keep].sort()) });
}
