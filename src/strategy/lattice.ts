import { FACES, handsOf, keyOf, type Face } from '../rules/dice.js';

/** Hands are numbered by size: first the holds of 0 to 4 dice, then the rolls of 5. */
export const HOLDS = 210;
export const HANDS = 462;
export const ROLLS = Uint16Array.from({ length: HANDS - HOLDS }, (_, index) => HOLDS + index);

export const hands: Face[][] = [];
const numbers = new Map<string, number>();

/** For each hold, its six hands with one die more. */
const larger = new Uint16Array(HOLDS * 6);
/** The chance of each roll when all five dice are thrown. */
const firstRoll = new Float64Array(HANDS);

export const handNumber = (dice: readonly Face[]): number => numbers.get(keyOf(dice))!;

/** Fills the tables above. It waits for the first need, so that loading the script costs nothing. */
export function buildLattice(): void {
  if (hands.length) return;
  for (let size = 0; size <= 5; size++) hands.push(...handsOf(size));
  hands.forEach((hand, number) => numbers.set(keyOf(hand), number));
  larger.set(hands.slice(0, HOLDS).flatMap((hold) => FACES.map((face) => handNumber([...hold, face]))));
  firstRoll[0] = 1;
  throwRest(firstRoll);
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

/** What `averageHolds` would give the empty hold, at a fifth of the work. */
export function averageRolls(values: Float64Array): number {
  let mean = 0;
  for (let roll = HOLDS; roll < HANDS; roll += 2) {
    mean += values[roll] * firstRoll[roll] + values[roll + 1] * firstRoll[roll + 1];
  }
  return mean;
}

function raise(values: Float64Array, hand: number, value: number): void {
  values[hand] = higher(values[hand], value);
}

/** Raises each hand to the best value among itself and the hands inside it. An inner loop would halve its speed. */
export function bestWithin(values: Float64Array): void {
  for (let hold = 0, edge = 0; hold < HOLDS; hold++, edge += 6) {
    const value = values[hold];
    raise(values, larger[edge], value);
    raise(values, larger[edge + 1], value);
    raise(values, larger[edge + 2], value);
    raise(values, larger[edge + 3], value);
    raise(values, larger[edge + 4], value);
    raise(values, larger[edge + 5], value);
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
  for (let hand = 0; hand < HANDS; hand++) bestInside[hand] = hand;
  for (let hold = 0; hold < HOLDS; hold++) {
    const best = bestInside[hold];
    const value = values[best];
    for (let edge = hold * 6; edge < hold * 6 + 6; edge++) {
      if (value > values[bestInside[larger[edge]]]) bestInside[larger[edge]] = best;
    }
  }
  for (let roll = HOLDS; roll < HANDS; roll++) {
    const chance = chances[roll];
    chances[roll] = 0;
    chances[bestInside[roll]] += chance;
  }
}
