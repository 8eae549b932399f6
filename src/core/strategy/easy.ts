import { faceOf, isCombination, NUMBER_BOXES, type Box } from '../rules/card.js';
import { countOf, FACES, type Face } from '../rules/dice.js';
import type { Move } from '../rules/position.js';
import { partOfStraight } from './classic.js';
import { bestOf, type Hand } from './hand.js';

/**
 * A beginner: collects the face it has most of, high or low, settles early for anything that looks good, and
 * takes the most points in sight.
 */
export function easyMove(hand: Hand): Move {
  const { dice, roll, open, pointsIn } = hand;
  const looksGood = (box: Box) => {
    const face = faceOf(box);
    return face ? roll === 2 && face > 3 && countOf(dice, face) === 3 : isCombination(box) && pointsIn(box);
  };
  const keep = roll < 3 && !open.some(looksGood) ? diceToKeep(hand) : dice;
  if (keep.length < 5) return { type: 'roll', keep };
  const best = bestOf(open, pointsIn);
  return { type: 'score', box: pointsIn(best) || !open.includes('doble') ? best : 'doble' };
}

function diceToKeep(hand: Hand): readonly Face[] {
  const { dice, open, card } = hand;
  const wantsAlike = open.some(
    (box) => ['full', 'poker', 'generala'].includes(box) || (box === 'doble' && card.generala),
  );
  const useful = FACES.filter((face) => wantsAlike || open.includes(NUMBER_BOXES[face - 1]));
  if (!useful.length) return open.includes('escalera') ? partOfStraight(hand) : dice.filter((die) => die > 3);
  const face = bestOf(useful, (candidate) => countOf(dice, candidate));
  return dice.filter((die) => die === face);
}
