import { expect } from 'chai';
import { describe, it } from 'node:test';
import { createGame } from '../../../dist/engine.js';
import { faces, sum } from '../../support/games.js';

const TWO_PEOPLE = [{ name: 'Ana' }, { name: 'Beto' }];

describe('dice', () => {
  const firstRoll = (options) => {
    const game = createGame(options);
    game.roll();
    return game.state.dice;
  };

  it('draws again rather than favour low faces', () => {
    const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0, 1, 2, 3];
    crypto.getRandomValues = (array) => array.fill(draws.shift());
    try {
      expect(firstRoll()).to.eql(faces('61234'));
    } finally {
      delete crypto.getRandomValues;
    }
  });

  it('never changes the dice of a seed', () => {
    const game = createGame({ seats: TWO_PEOPLE, seed: 'mate-ñ' });
    const seen = [];
    for (const box of ['ones', 'ones', 'twos']) {
      while (game.roll()) seen.push(game.state.dice.join(''));
      game.score(box);
    }
    expect(seen.join(' ')).to.equal('52232 65541 44341 14523 61463 11311 54532 16523 23362');
  });

  it('gives a seed the same faces whatever was held', () => {
    const [free, holding] = [createGame({ seed: 'a' }), createGame({ seed: 'a' })];
    free.roll();
    holding.roll();
    holding.hold(0);
    holding.hold(1);
    free.roll();
    holding.roll();
    expect(holding.state.dice.slice(2)).to.eql(free.state.dice.slice(2));
  });

  it('is fair over many similar seeds, die by die and in pairs', () => {
    const rolls = Array.from({ length: 1800 }, (_, day) => firstRoll({ seed: `day-${day}` }));
    for (let die = 0; die < 4; die++) {
      const pairs = Array(36).fill(0);
      for (const dice of rolls) pairs[(dice[die] - 1) * 6 + dice[die + 1] - 1]++;
      // Chi-square with 35 degrees of freedom is over 67 once in a thousand.
      expect(sum(pairs.map((count) => (count - 50) ** 2 / 50))).to.be.below(67);
    }
  });
});
