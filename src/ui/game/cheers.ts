import type { NewsDetails } from '../../core/game/news.js';
import type { GameState } from '../../core/game/state.js';
import { isHere } from '../../core/game/table.js';
import { isCombination, playableBoxes } from '../../core/rules/card.js';
import { mostAlike } from '../../core/rules/dice.js';
import { scoreOf } from '../../core/rules/scoring.js';
import type { Call, Cheer } from '../props.js';

/** A computer's plain combinations pass without one, or every round would have its fanfare. */
export function cheerOf(written: NewsDetails['score'], isPersons: boolean): Cheer | undefined {
  if (!written.points || !isCombination(written.box)) return undefined;
  const isGrand = written.box === 'generala' || written.box === 'doble';
  return isGrand || isPersons ? { ...written, kind: isGrand ? 'grand' : 'plain' } : undefined;
}

/** The best combination that the dice make and the card has room for. Five alike is called even with none. */
export function callOf({ dice, roll, cards, seat, rules, result }: GameState): Call | undefined {
  if (!roll || result) return undefined;
  const isFiveAlike = mostAlike(dice) === 5;
  const best = playableBoxes(cards[seat], rules)
    .filter((box) => (isFiveAlike ? box === 'generala' || box === 'doble' : isCombination(box)))
    .map((box) => ({ box, ...scoreOf(box, dice, roll, cards[seat], rules) }))
    .sort((one, other) => other.points - one.points)
    .find(({ points }) => points);
  return best || isFiveAlike ? { seat, points: 0, servida: false, ...best, isFiveAlike } : undefined;
}

/** A person at this device beat the others, or filled a card alone. */
export const isPersonsWin = ({ result, seats }: GameState): boolean =>
  result?.winners.length === 1 && isHere(seats[result.winners[0]]);

/** A person's total is above `bestBefore`. To equal it is not enough. */
export const isNewBest = ({ result, assisted, totals, seats }: GameState, bestBefore: number): boolean =>
  result?.instant === false &&
  !assisted &&
  totals.some((total, seat) => total > bestBefore && isHere(seats[seat]));
