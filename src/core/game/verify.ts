import { check, within } from '../check.js';
import type { Face } from '../rules/dice.js';
import { placeOfTurn, type GameRecord } from './record.js';
import { seededFace, type Place } from './throw-dice.js';

/** One die that left the cup. Turns count from 1. */
export type Thrown = Place & { turn: number; face: Face };

/** Every die of a game, but for those that were held. */
export const thrownDice = (record: GameRecord): Thrown[] =>
  record.turns.flatMap(({ throws }, index) =>
    throws.flatMap(({ dice }, rolled) =>
      dice.flatMap((face, die) =>
        throws[rolled - 1]?.held[die]
          ? []
          : { ...placeOfTurn(record, index), roll: rolled + 1, die, turn: index + 1, face },
      ),
    ),
  );

/** Throws, naming the turn, unless the die shows what it was `dealt`. */
export function checkThrown({ turn, roll, die, face }: Thrown, dealt: Face): void {
  within(`turn ${turn}, roll ${roll}`, () => check(face === dealt, `die ${die + 1}`, face, `${dealt}`));
}

/** Throws unless every die that was thrown is the one that the record's seed deals. */
export function checkDealtBySeed(record: GameRecord): void {
  const { seed } = record;
  check(seed !== null, 'seed', seed, 'text, for the dice to be checked');
  for (const thrown of thrownDice(record)) checkThrown(thrown, seededFace(seed, thrown));
}
