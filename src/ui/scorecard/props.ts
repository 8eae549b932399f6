import type { Seat } from '../../core/game/table.js';
import type { Box, Card } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Words } from '../texts/words.js';

/** What a game or pad adds to the plain card. */
interface CardOptions {
  /** Every cell of every seat is a button. */
  editable?: boolean;
  /** Where there is the width for it, numbers and combinations stand side by side. */
  folds?: boolean;
  /** Opens the standings and every column, for when some are out of view. */
  showSheet?: () => unknown;
  /** Nobody is in turn, and these seats won. */
  winners?: readonly number[];
  /** The boxes cannot be pressed yet, but keep the keyboard's focus. */
  awaitsDice?: boolean;
  latest?: { seat: number; box: Box };
  hinted?: Box;
  confirming?: Box;
  /** Beside a box's name. */
  notes?: Partial<Record<Box, string>>;
}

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
  options: CardOptions;
  /** Only a card on which every cell can be edited says whose box it is. */
  pick: (picked: { box: Box; seat?: number }) => void;
}

/** The class of a seat's cells: the seat in turn stands out, and at the end the winners do. */
export const columnClass = ({ options, seat: inTurn }: CardProps, seat: number): string =>
  (options.winners?.includes(seat) ?? seat === inTurn) ? 'turn' : '';
