import type { NewsDetails } from '../../core/game/news.js';
import type { GameState } from '../../core/game/state.js';
import { isHere } from '../../core/game/table.js';
import { isCombination } from '../../core/rules/card.js';
import type { Cheer } from '../props.js';

/** A computer's plain combinations pass without one, or every round would have its fanfare. */
export function cheerOf(written: NewsDetails['score'], isPersons: boolean): Cheer | undefined {
  if (!written.points || !isCombination(written.box)) return undefined;
  const isGrand = written.box === 'generala' || written.box === 'doble';
  return isGrand || isPersons ? { ...written, isGrand } : undefined;
}

/** A person at this device beat someone. */
export const isPersonsWin = ({ result, seats }: GameState): boolean =>
  result?.winners.length === 1 && seats.length > 1 && isHere(seats[result.winners[0]]);

/** A person's total is above `bestBefore`. To equal it is not enough. */
export const isNewBest = ({ result, assisted, totals, seats }: GameState, bestBefore: number): boolean =>
  result?.instant === false &&
  !assisted &&
  totals.some((total, seat) => total > bestBefore && isHere(seats[seat]));
