import { check, within } from '../rules/check.js';
import type { GameRecord } from './record.js';
import { seededFace } from './throw-dice.js';

/** Throws, naming the turn, unless every die that was thrown is the one that the record's seed deals. */
export function checkDealtBySeed({ seed, seats, turns }: GameRecord): void {
  check(seed !== null, 'seed', seed, 'text, for the dice to be checked');
  turns.forEach(({ throws }, index) => {
    const place = { round: Math.floor(index / seats.length) + 1, seat: index % seats.length };
    throws.forEach(({ dice }, rolled) => {
      dice.forEach((face, die) => {
        if (throws[rolled - 1]?.held[die]) return;
        const dealt = seededFace(seed, { ...place, roll: rolled + 1, die });
        within(`turn ${index + 1}, roll ${rolled + 1}`, () =>
          check(face === dealt, `die ${die + 1}`, face, `${dealt}`),
        );
      });
    });
  });
}
