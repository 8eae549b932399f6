import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { createSolver, createStrategy, resolveRules } from '../../../dist/engine.js';
import { anyRules } from '../../support/arbitraries.js';
import { at, boxesUnder, faces, failureOf, LEVELS, NUMBER_BOXES, onlyOpen } from '../../support/games.js';

const standard = resolveRules();
const choose = async (level, position) => {
  const move = await createStrategy(level, standard).choose(position);
  return move.box ?? [...move.keep].sort().join('');
};

describe('classic', () => {
  const numbersFilled = Object.fromEntries(NUMBER_BOXES.slice(2).map((box) => [box, 0]));
  for (const [habit, position, expected] of [
    ['writes a served Poker at once', at('66663', 1), 'poker'],
    ['writes five alike in Generala before Poker', at('44444', 2), 'generala'],
    ['writes five alike in Doble before Poker', at('44444', 2, { generala: 50 }), 'doble'],
    ['holds a triple', at('55512', 1), '555'],
    ['rolls one die for the Full', at('22551', 1), '2255'],
    ['rolls three to a pair', at('66124', 1), '66'],
    ['holds four to an open straight', at('23455', 1), '2345'],
    ['does not chase a filled Escalera', at('23455', 1, { escalera: 20 }), '55'],
    ['fills Ones rather than waste Sixes', at('12456', 3), 'ones'],
    ['scratches Doble first', at('33456', 3, numbersFilled), 'doble'],
    ['scratches Ones before a living Doble', at('33456', 3, { ...numbersFilled, generala: 50 }), 'ones'],
    ['scratches Twos before Generala', at('33456', 3, { ...numbersFilled, doble: 0, ones: 0 }), 'twos'],
  ]) {
    it(habit, async () => expect(await choose('classic', position)).to.equal(expected));
  }
});

describe('easy', () => {
  it('takes a combination that it is handed', async () => {
    expect(await choose('easy', at('23456', 1))).to.equal('escalera');
  });
});

describe('champion', () => {
  const lastTwoTurns = (rivalsPoints) =>
    at('66665', 1, onlyOpen('poker', 'generala'), { ...onlyOpen('ones', 'twos'), generala: rivalsPoints });

  it('banks the served Poker when it is enough, and gambles when it is not', async () => {
    expect(await choose('champion', lastTwoTurns(33))).to.equal('poker');
    expect(await choose('champion', lastTwoTurns(60))).to.equal('6666');
  });

  it('plays for points when alone', async () => {
    const [best] = await createSolver(standard).rankMoves(at('22356', 1));
    expect(await createStrategy('champion', standard).choose(at('22356', 1))).to.eql(best.move);
  });
});

describe('every level', () => {
  for (const level of LEVELS) {
    it(`${level} moves legally under any rules and seats`, async () => {
      const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
      const numbers = fc.record({
        filled: fc.integer({ min: 5, max: 9 }),
        seats: fc.integer({ min: 1, max: 12 }),
        roll: fc.integer({ min: 1, max: 3 }),
      });
      const property = fc.asyncProperty(
        anyRules,
        dice,
        numbers,
        async (options, dice, { filled, seats, roll }) => {
          const rules = resolveRules(options);
          const boxes = boxesUnder(rules);
          const card = Object.fromEntries(boxes.slice(0, filled).map((box) => [box, 0]));
          const move = await createStrategy(level, rules).choose({
            cards: Array(seats).fill(card),
            seat: 0,
            dice,
            roll,
          });
          if (move.type === 'score')
            return expect(boxes.slice(filled, rules.obligada ? filled + 1 : 12)).to.contain(move.box) && true;
          expect(roll).to.be.below(3);
          expect(move.keep.length).to.be.below(5);
          expect([...dice].sort().join('')).to.match(new RegExp([...move.keep].sort().join('.*')));
          return true;
        },
      );
      await fc.assert(property, { seed: 4, numRuns: 25 });
    });

    it(`${level} rejects a position that cannot occur`, async () => {
      const position = { ...at('12345', 1), dice: faces('1234') };
      expect(await failureOf(createStrategy(level, standard).choose(position))).to.contain('five faces');
    });
  }
});
