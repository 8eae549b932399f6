import type { Card } from './card.js';
import type { Move, Position } from './position.js';

export const LEVELS = ['easy', 'classic', 'expert', 'champion'] as const;

export type Level = (typeof LEVELS)[number];

/** A way of playing. It sees the position and nothing else, so it cannot know the dice to come. */
export interface Strategy {
  choose(position: Position, signal?: AbortSignal): Promise<Move>;
  /** Does ahead of time the thinking that the first `choose` would otherwise wait for. */
  prepare(signal?: AbortSignal): Promise<void>;
  /** Does, during a rival's turn with these cards, the thinking that its own next turn may need. */
  thinkAhead?(cards: readonly Card[], signal?: AbortSignal): Promise<void>;
}
