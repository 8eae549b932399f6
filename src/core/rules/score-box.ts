import { check, checkObject, checkOneOf, checkWhole, isList } from '../check.js';
import { boxesOf, openBoxes, type Box } from './card.js';
import { checkDice } from './dice.js';
import { checkCard, MAX_SEATS, type Position } from './position.js';
import { STANDARD, type Rules, type SavedRules } from './rules.js';
import { scoreOf } from './scoring.js';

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
