import { checkWhole, within } from '../rules/check.js';
import type { Face } from '../rules/dice.js';
import { hash } from './hash.js';
import { turnOf, type GameRecord } from './record.js';

/** Gives the face of one thrown die. */
export type RollDie = () => Face;

/** 2^32 is no multiple of six. Numbers from here up are drawn again, or low faces would be favoured. */
const FAIR_LIMIT = 2 ** 32 - (2 ** 32 % 6);

function fairFace(draw: (attempt: number) => number): Face {
  for (let attempt = 0; ; attempt++) {
    const number = draw(attempt);
    if (number < FAIR_LIMIT) return ((number % 6) + 1) as Face;
  }
}

const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Rounds and rolls count from 1, seats and dice from 0. */
type Place = Record<'round' | 'seat' | 'roll' | 'die', number>;

/** The face that a seed deals at one place in a game. It is the same in every release. */
export const seededFace = (seed: string, { round, seat, roll, die }: Place): Face =>
  fairFace((attempt) => hash([seed, round, seat, roll, die, attempt].join(':')));

/** The five dice after the next roll. Throws if `rollDie` does, or if it returns no face. */
export function throwDice(record: GameRecord, rollDie?: RollDie | null): Face[] {
  const { round, seat, roll, dice, held } = turnOf(record);
  return held.map((isHeld, die) => {
    if (isHeld) return dice[die];
    if (rollDie) {
      const face = within('rollDie failed', rollDie);
      checkWhole('the result of rollDie', face, 1, 6);
      return face;
    }
    return record.seed === null
      ? fairFace(randomNumber)
      : seededFace(record.seed, { round, seat, roll: roll + 1, die });
  });
}

/** Everyone throws a die, and those who tie for the highest throw again. */
export function rollForFirst(seats: number): { seat: number; face: Face } {
  let tied = Array.from({ length: seats }, (_, seat) => seat);
  for (;;) {
    const faces = tied.map(() => fairFace(randomNumber));
    const face = Math.max(...faces) as Face;
    tied = tied.filter((_, index) => faces[index] === face);
    if (tied.length === 1) return { seat: tied[0], face };
  }
}
