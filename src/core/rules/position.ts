import { checkObject, checkOneOf, checkWhole } from '../check.js';
import { boxesOf, type Box, type Card } from './card.js';
import { keyOf, type Face, type RollNumber } from './dice.js';
import type { Rules } from './rules.js';

export const MAX_SEATS = 12;

/** All that a player can see when deciding. */
export interface Position {
  cards: readonly Card[];
  seat: number;
  dice: readonly Face[];
  roll: RollNumber;
}

/** A `roll` keeps at most four dice. */
export type Move = { type: 'score'; box: Box } | { type: 'roll'; keep: readonly Face[] };

export function checkCard(card: unknown, rules: Rules): asserts card is Card {
  checkObject('a card', card);
  for (const [box, points] of Object.entries(card)) {
    if (points === undefined) continue;
    checkOneOf('a box', box, boxesOf(rules));
    checkWhole(box, points, 0, 600);
  }
}

export const moveKey = (move: Move): string => (move.type === 'score' ? move.box : keyOf(move.keep));
