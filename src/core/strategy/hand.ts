import { playableBoxes, type Box, type Card } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { scoreOf } from '../rules/scoring.js';

/** A position as a player without a solver sees it: their own dice and card. */
export interface Hand {
  dice: readonly Face[];
  roll: number;
  card: Card;
  rules: Rules;
  open: Box[];
  pointsIn: (box: Box) => number;
}

export function handAt({ cards, seat, dice, roll }: Position, rules: Rules): Hand {
  const card = cards[seat];
  const pointsIn = (box: Box) => scoreOf(box, dice, roll, card, rules).points;
  return { dice, roll, card, rules, open: playableBoxes(card, rules), pointsIn };
}

/** The first of the items with the highest value. */
export const bestOf = <T>(items: readonly T[], valueOf: (item: T) => number): T =>
  items.reduce((best, item) => (valueOf(item) > valueOf(best) ? item : best));
