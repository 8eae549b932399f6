import fc from 'fast-check';
import { BOXES } from './games.js';

const points = fc.integer({ min: 1, max: 500 });

const bonus = fc.integer({ min: 0, max: 100 });

const SWITCHES = [
  'wildAce',
  'fiveAsFull',
  'numberServida',
  'instantWin',
  'doble',
  'chance',
  'obligada',
  'dobleWins',
];

export const anyRules = fc.record(
  {
    straights: fc.constantFrom('natural', 'ace-high', 'any'),
    ...Object.fromEntries(SWITCHES.map((name) => [name, fc.boolean()])),
    ...Object.fromEntries(BOXES.slice(6).map((box) => [`${box}Points`, points])),
    servidaBonus: bonus,
    generalaServidaBonus: bonus,
  },
  { requiredKeys: [] },
);

export const anySeats = (levels, maxLength) =>
  fc.array(fc.record({ name: fc.string({ maxLength: 4 }), level: fc.constantFrom(...levels) }), {
    minLength: 1,
    maxLength,
  });
