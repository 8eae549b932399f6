import { boxesOf, faceOf, type Box } from '../../core/rules/card.js';
import type { Score } from './status.js';

export type Mark = 'good' | 'fair' | 'none';

/** Three dice of a number are par. */
const PAR_DICE = 3;
const PAR_CHANCE = 20;

function markOf(box: Box, points = 0): Mark {
  const par = box === 'chance' ? PAR_CHANCE : PAR_DICE * (faceOf(box) ?? 0);
  return !points ? 'none' : points < par ? 'fair' : 'good';
}

/**
 * A mark for each box: the numbers in one row and the rest in another. It has the card's order and not the rounds',
 * and does not tell a servida, so that it gives away no roll.
 */
export function gridOf({ state, seat }: Score): Mark[][] {
  if (!state) return [];
  const boxes = boxesOf(state.rules);
  const rows = [boxes.filter((box) => faceOf(box)), boxes.filter((box) => !faceOf(box))];
  return rows.map((row) => row.map((box) => markOf(box, state.cards[seat][box])));
}
