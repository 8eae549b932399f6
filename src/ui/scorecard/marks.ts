import { createContext } from '@lit/context';
import type { Box } from '../../core/rules/card.js';

/** What a game or pad adds to the plain card. */
export interface Marks {
  /** Every cell of every seat is a button. */
  editable?: boolean;
  /** Where there is the width for it, numbers and combinations stand side by side. */
  folds?: boolean;
  /** Opens the standings and every column, for when some are out of view. */
  showSheet?: () => void;
  /** Nobody is in turn, and these seats won. */
  winners?: readonly number[];
  latest?: { seat: number; box: Box };
  hinted?: Box;
  confirming?: Box;
  odds?: Partial<Record<Box, string>>;
}

/** Marks are no part of the card's public face, so its owner lends them as context. */
export const marksContext = createContext<Marks>(Symbol('marks'));
