import { FACES, handsOf, type Face } from '../rules/dice.js';

/** Hands are numbered by size: first the holds of 0 to 4 dice, then the rolls of 5. */
export const HOLDS = 210;
export const HANDS = 462;
const HAND_NUMBERS = new Uint16Array(HANDS).map((_, number) => number);
export const ROLLS = HAND_NUMBERS.slice(HOLDS);

export const hands: Face[][] = [];
const numbers = new Map<number, number>();

/*
 * The sweeps below are nearly all of the solver's time. They name their tables one by one, as constants of
 * this module, because the compiler then builds each table's address into the loop.
 */

/** For each face, the hand that a hold becomes with one more die of that face. */
const larger = FACES.map(() => new Uint16Array(HOLDS));
const [withOne, withTwo, withThree, withFour, withFive, withSix] = larger;
/** The chance of each roll when all five dice are thrown. */
const firstRoll = new Float64Array(HANDS);
const values = new Float64Array(HANDS);

/** A number for each hand. Every sweep works on it in place. */
export const workspace = values;

/** Three bits count the dice of each face, so the code of a hand is the sum of its dice's. */
const dieCode = (face: Face): number => 1 << (3 * face);
const handCode = (dice: readonly Face[]): number => dice.reduce((code, face) => code + dieCode(face), 0);

export const handNumber = (dice: readonly Face[]): number => numbers.get(handCode(dice))!;

/** Fills the tables above. It waits for the first need, so that loading the script costs nothing. */
export function buildLattice(): void {
  if (hands.length) return;
  for (let size = 0; size <= 5; size++) hands.push(...handsOf(size));
  const codes = hands.map(handCode);
  codes.forEach((code, number) => numbers.set(code, number));
  for (const face of FACES) {
    larger[face - 1].set(codes.slice(0, HOLDS).map((code) => numbers.get(code + dieCode(face))!));
  }
  values[0] = 1;
  throwRest();
  firstRoll.set(values);
}

/** Takes the larger of two finite numbers, without a branch for the processor to guess wrong. */
const raise = (hand: number, value: number): void => {
  const known = values[hand];
  values[hand] = (known + value + Math.abs(known - value)) * 0.5;
};

/** Raises each of these rolls to the worth of the ending that it makes. */
export function raiseRolls(rolls: Uint16Array, endingOf: Uint8Array, worth: Float64Array): void {
  for (let index = 0; index < rolls.length; index++) raise(rolls[index], worth[endingOf[rolls[index]]]);
}

/** Given the value of every roll, fills in the value of every hold: the mean over one more die. */
export function averageHolds(): void {
  for (let hold = HOLDS - 1; hold >= 0; hold--) {
    const low = values[withOne[hold]] + values[withTwo[hold]] + values[withThree[hold]];
    const high = values[withFour[hold]] + values[withFive[hold]] + values[withSix[hold]];
    values[hold] = (low + high) * (1 / 6);
  }
}

/** What `averageHolds` would give the empty hold, at a fifth of the work. */
export function averageRolls(): number {
  let mean = 0;
  for (let roll = HOLDS; roll < HANDS; roll += 2) {
    mean += values[roll] * firstRoll[roll] + values[roll + 1] * firstRoll[roll + 1];
  }
  return mean;
}

/** Raises each hand to the best value among itself and the hands inside it. */
export function bestWithin(): void {
  for (let hold = 0; hold < HOLDS; hold++) {
    const value = values[hold];
    raise(withOne[hold], value);
    raise(withTwo[hold], value);
    raise(withThree[hold], value);
    raise(withFour[hold], value);
    raise(withFive[hold], value);
    raise(withSix[hold], value);
  }
}

/** `averageHolds` run forwards: turns the chance of each hold into the chance of each roll. */
export function throwRest(): void {
  for (let hold = 0; hold < HOLDS; hold++) {
    const share = values[hold] / 6;
    if (!share) continue;
    values[hold] = 0;
    values[withOne[hold]] += share;
    values[withTwo[hold]] += share;
    values[withThree[hold]] += share;
    values[withFour[hold]] += share;
    values[withFive[hold]] += share;
    values[withSix[hold]] += share;
  }
}

const bestInside = new Uint16Array(HANDS);

/** Makes `hold` the best choice inside `hand`, if it is worth more than the best so far. */
const prefer = (hand: number, hold: number, choices: Float64Array): void => {
  if (choices[hold] > choices[bestInside[hand]]) bestInside[hand] = hold;
};

/** `bestWithin` run forwards: moves each roll's chance to its best hold, unless stopping is worth as much. */
export function keepBest(choices: Float64Array): void {
  bestInside.set(HAND_NUMBERS);
  for (let hold = 0; hold < HOLDS; hold++) {
    const best = bestInside[hold];
    prefer(withOne[hold], best, choices);
    prefer(withTwo[hold], best, choices);
    prefer(withThree[hold], best, choices);
    prefer(withFour[hold], best, choices);
    prefer(withFive[hold], best, choices);
    prefer(withSix[hold], best, choices);
  }
  for (let roll = HOLDS; roll < HANDS; roll++) {
    const chance = values[roll];
    values[roll] = 0;
    values[bestInside[roll]] += chance;
  }
}
