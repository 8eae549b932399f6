import { FACES, handsOf, keyOf, type Face } from '../rules/dice.js';

/** Hands are numbered by size: first the holds of 0 to 4 dice, then the rolls of 5. */
export const HOLDS = 210;
export const HANDS = 462;

export const hands: Face[][] = [];
const numbers = new Map<string, number>();

/** For each hold, its six hands with one die more. */
const larger = new Uint16Array(HOLDS * 6);
/** For each hand, its hands with one die fewer: `smaller` from `smallerFrom[hand]` up to the next hand's. */
const smaller = new Uint16Array(HOLDS * 6);
const smallerFrom = new Uint16Array(HANDS + 1);

export const handNumber = (dice: readonly Face[]): number => numbers.get(keyOf(dice))!;

/** Fills the tables above. It waits for the first need, so that loading the script costs nothing. */
export function buildLattice(): void {
  if (hands.length) return;
  for (let size = 0; size <= 5; size++) hands.push(...handsOf(size));
  let edge = 0;
  hands.forEach((hand, number) => {
    numbers.set(keyOf(hand), number);
    for (const face of FACES) {
      if (!hand.includes(face)) continue;
      const without = handNumber(hand.toSpliced(hand.indexOf(face), 1));
      larger[without * 6 + face - 1] = number;
      smaller[edge++] = without;
    }
    smallerFrom[number + 1] = edge;
  });
}

/** The larger of two finite numbers, without a branch for the processor to guess wrong. */
export const higher = (a: number, b: number): number => (a + b + Math.abs(a - b)) * 0.5;

/** Given the value of every roll, fills in the value of every hold: the mean over one more die. */
export function averageHolds(values: Float64Array): void {
  for (let hold = HOLDS - 1, edge = hold * 6; hold >= 0; hold--, edge -= 6) {
    const low = values[larger[edge]] + values[larger[edge + 1]] + values[larger[edge + 2]];
    const high = values[larger[edge + 3]] + values[larger[edge + 4]] + values[larger[edge + 5]];
    values[hold] = (low + high) * (1 / 6);
  }
}

/** Raises each hand to the best value among itself and the hands inside it. */
export function bestWithin(values: Float64Array): void {
  for (let hand = 1, edge = 0; hand < HANDS; hand++) {
    let best = values[hand];
    for (const end = smallerFrom[hand + 1]; edge < end; edge++) best = higher(best, values[smaller[edge]]);
    values[hand] = best;
  }
}

/** `averageHolds` run forwards: turns the chance of each hold into the chance of each roll. */
export function throwRest(chances: Float64Array): void {
  for (let hold = 0; hold < HOLDS; hold++) {
    const share = chances[hold] / 6;
    if (!share) continue;
    chances[hold] = 0;
    for (let edge = hold * 6; edge < hold * 6 + 6; edge++) chances[larger[edge]] += share;
  }
}

const bestInside = new Uint16Array(HANDS);

/** `bestWithin` run forwards: moves each roll's chance to its best hold, unless stopping is worth as much. */
export function keepBest(chances: Float64Array, values: Float64Array): void {
  for (let hand = 1, edge = 0; hand < HANDS; hand++) {
    let best = hand;
    for (const end = smallerFrom[hand + 1]; edge < end; edge++) {
      const rival = bestInside[smaller[edge]];
      if (values[rival] > values[best]) best = rival;
    }
    bestInside[hand] = best;
    if (hand >= HOLDS && best !== hand) {
      chances[best] += chances[hand];
      chances[hand] = 0;
    }
  }
}
