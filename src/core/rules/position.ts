import { check, checkObject, checkOneOf, checkWhole, isList } from '../check.js';
import { boxesOf, openBoxes, type Box, type Card } from './card.js';
import { checkDice, keyOf, type Face, type RollNumber } from './dice.js';
import { STANDARD, type Rules, type SavedRules } from './rules.js';
import { scoreOf } from './scoring.js';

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

export const moveKey = (move: Move): string => (move.type === 'score' ? move.box : keyOf(move.keep));

export function checkCard(card: unknown, rules: Rules): asserts card is Card {
  checkObject('a card', card);
  for (const [box, points] of Object.entries(card)) {
    if (points === undefined) continue;
    checkOneOf('a box', box, boxesOf(rules));
    checkWhole(box, points, 0, 600);
  }
}

export function checkPosition(position: Position, rules: Rules): void {
  checkObject('a position', position);
  const { cards, seat, dice, roll } = position;
  check(isList(cards) && cards.length && cards.length <= MAX_SEATS, 'cards', cards, '1 to 12 cards');
  for (const card of cards) checkCard(card, rules);
  checkWhole('seat', seat, 0, cards.length - 1);
  checkDice(dice);
  checkWhole('roll', roll, 1, 3);
  if (!openBoxes(cards[seat], rules).length) throw new Error(`the card of seat ${seat} is full`);
}

/** What the dice are worth in a box, whether or not the box may be chosen now. */
export function scoreBox(box: Box, position: Position, given: SavedRules): number {
  const rules = { ...STANDARD, ...given };
  checkOneOf('box', box, boxesOf(rules));
  checkPosition(position, rules);
  return scoreOf(box, position.dice, position.roll, position.cards[position.seat], rules).points;
}
