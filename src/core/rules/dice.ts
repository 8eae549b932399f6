import { check, isList, isWhole } from '../check.js';

export type Face = 1 | 2 | 3 | 4 | 5 | 6;
export type RollNumber = 1 | 2 | 3;

export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];
export const NONE_HELD: readonly boolean[] = [false, false, false, false, false];

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function countOf(dice: readonly Face[], face: Face): number {
  let count = 0;
  for (const die of dice) if (die === face) count++;
  return count;
}

export function mostAlike(dice: readonly Face[]): number {
  let most = 0;
  for (const die of dice) most = Math.max(most, countOf(dice, die));
  return most;
}

/** The same text for the same faces in any order, such as `13456`. */
export const keyOf = (dice: readonly Face[]): string => [...dice].sort().join('');

export const heldFaces = (dice: readonly Face[], held: readonly boolean[]): Face[] =>
  dice.filter((_, index) => held[index]);

/** Which dice to hold in order to keep these faces. Dice that are held already are preferred. */
export function holdsFor(keep: readonly Face[], dice: readonly Face[], already = NONE_HELD): boolean[] {
  const held = [...NONE_HELD];
  for (const face of keep) {
    const free = [...dice.keys()].filter((index) => dice[index] === face && !held[index]);
    held[free.find((index) => already[index]) ?? free[0]] = true;
  }
  return held;
}

/** Every way `size` dice can fall, ignoring their order. */
export function handsOf(size: number): Face[][] {
  if (size === 0) return [[]];
  return handsOf(size - 1).flatMap((hand) =>
    FACES.slice((hand.at(-1) ?? 1) - 1).map((face) => [...hand, face]),
  );
}

export const areFaces = (dice: unknown): dice is Face[] =>
  isList(dice) && [...dice].every((die) => isWhole(die, 1, 6));

export function checkDice(dice: unknown): asserts dice is Face[] {
  check(areFaces(dice) && dice.length === 5, 'dice', dice, 'five faces from 1 to 6');
}
