import type { Seat } from '../../core/game/table.js';
import type { Box, Card } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Words } from '../texts/words.js';
import type { Marks } from './marks.js';

export interface CardProps {
  words: Words;
  rules: Rules;
  seats: readonly Seat[];
  /** One for each seat. */
  cards: readonly Card[];
  seat: number;
  dice: readonly Face[];
  roll: number;
  disabled: boolean;
  marks: Marks;
}

export interface CardActions {
  /** Only a card on which every cell can be edited says whose box it is. */
  pick(picked: { box: Box; seat?: number }): void;
}

/** The class of a seat's cells: the seat in turn stands out, and at the end the winners do. */
export const columnClass = ({ marks, seat: inTurn }: CardProps, seat: number): string =>
  (marks.winners?.includes(seat) ?? seat === inTurn) ? 'turn' : '';
