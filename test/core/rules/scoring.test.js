import { expect } from 'chai';
import { describe, it } from 'node:test';
import { resolveRules, scoreBox } from '../../../dist/engine.js';
import { at, BOXES, NUMBER_BOXES } from '../../support/games.js';

const score = (box, position, options) => scoreBox(box, position, resolveRules(options));

const ALL_ROLLS = Array.from({ length: 6 ** 5 }, (_, number) =>
  [...number.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1).join(''),
);

describe('scoring', () => {
  const cases = [
    ['23456', 1, {}, { escalera: 25 }],
    ['61435', 2, {}, { escalera: 20 }],
    ['12456', 1, {}, { escalera: 0 }],
    ['12456', 2, {}, { escalera: 20 }, { straights: 'any' }],
    ['13456', 2, {}, { escalera: 0 }, { straights: 'natural' }],
    ['13456', 2, {}, { escalera: 20 }, { straights: 'natural', wildAce: true }],
    ['11345', 3, {}, { escalera: 20 }, { wildAce: true }],
    ['11456', 3, {}, { escalera: 0 }, { wildAce: true }],
    ['44422', 1, {}, { full: 35, poker: 0, fours: 12 }],
    ['66663', 1, {}, { poker: 45, full: 0 }],
    ['33333', 3, { generala: 50 }, { doble: 100, poker: 40, threes: 15, full: 0 }],
    ['33333', 1, { generala: 50 }, { doble: 100, poker: 45 }],
    ['33333', 1, { generala: 0 }, { doble: 0, poker: 45 }],
    ['33333', 1, {}, { generala: 50, doble: 0 }],
    ['33333', 1, {}, { generala: 60 }, { preset: 'tournament' }],
    ['33333', 1, {}, { full: 35 }, { fiveAsFull: true }],
    ['55513', 3, {}, { fives: 15, escalera: 0, full: 0, poker: 0, generala: 0, doble: 0 }],
    ['55513', 1, {}, { fives: 20, twos: 0, chance: 19 }, { numberServida: true, chance: true }],
    ['44422', 1, {}, { full: 40 }, { preset: 'high-stakes' }],
    ['44422', 2, {}, { full: 30 }, { obligada: true }],
  ];
  for (const [dice, roll, card, expected, options] of cases) {
    it(`gives ${dice} on roll ${roll} ${JSON.stringify(expected)} under ${JSON.stringify({ ...options, ...card })}`, () => {
      for (const box in expected)
        expect(score(box, at(dice, roll, card), options), box).to.equal(expected[box]);
    });
  }

  it('leaves only scratches for 1-2-2-4-6 once the number boxes are filled', () => {
    const card = Object.fromEntries(NUMBER_BOXES.map((box) => [box, 0]));
    expect(BOXES.slice(6).map((box) => score(box, at('12246', 3, card)))).to.eql([0, 0, 0, 0, 0]);
  });

  const counts = [
    ['escalera', {}, 360],
    ['escalera', { straights: 'natural' }, 240],
    ['escalera', { straights: 'any' }, 720],
    ['escalera', { wildAce: true }, 420],
    ['full', {}, 300],
    ['poker', {}, 156],
    ['generala', {}, 6],
  ];
  for (const [box, options, count] of counts) {
    it(`finds ${box} in ${count} of the 7,776 first rolls under ${JSON.stringify(options)}`, () => {
      const rules = resolveRules(options);
      expect(ALL_ROLLS.filter((dice) => scoreBox(box, at(dice, 1), rules))).to.have.length(count);
    });
  }
});
