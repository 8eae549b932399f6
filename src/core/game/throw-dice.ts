import { checkWhole, within } from '../check.js';
import type { Face } from '../rules/dice.js';
import { hash } from './hash.js';
import { turnOf, type GameRecord } from './record.js';

/** Gives the face of one thrown die. */
export type RollDie = () => Face;

/** 2^32 is no multiple of six. Numbers from here up are drawn again, or low faces would be favoured. */
const FAIR_LIMIT = 2 ** 32 - (2 ** 32 % 6);

export function fairFace(draw: (attempt: number) => number): Face {
  for (let attempt = 0; ; attempt++) {
    const number = draw(attempt);
    if (number < FAIR_LIMIT) return ((number % 6) + 1) as Face;
  }
}

export const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Rounds and rolls count from 1, seats and dice from 0. */
export type Place = Record<'round' | 'seat' | 'roll' | 'die', number>;

/** The face that a seed deals at one place in a game. It is the same in every release. */
export const seededFace = (seed: string, { round, seat, roll, die }: Place): Face =>
  fairFace((attempt) => hash([seed, round, seat, roll, die, attempt].join(':')));

/** The five dice after the next roll, with `faceAt` asked for each that is not held. */
export function dealDice(record: GameRecord, faceAt: (place: Place) => Face): Face[] {
  const { round, seat, roll, dice, held } = turnOf(record);
  return held.map((isHeld, die) => (isHeld ? dice[die] : faceAt({ round, seat, roll: roll + 1, die })));
}

/** The next roll on this device. Throws if `rollDie` does, or if it returns no face. */
export const throwDice = (record: GameRecord, rollDie?: RollDie | null): Face[] =>
  dealDice(record, (place) => {
    if (!rollDie) return record.seed === null ? fairFace(randomNumber) : seededFace(record.seed, place);
    const face = within('rollDie failed', rollDie);
    checkWhole('the result of rollDie', face, 1, 6);
    return face;
  });
