import { expect } from 'chai';
import { describe, it } from 'node:test';
import { mistakesOf } from '../../../dist/core/strategy/review.js';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { createGame, reviewGame } from '../../../dist/engine.js';
import { boxesUnder, faces, sum } from '../../support/games.js';

/** Keeps some dice whatever they show, and writes from the top. */
function carelessGame(options) {
  const game = createGame(options);
  for (const [round, box] of boxesUnder(game.state.rules).entries()) {
    for (let roll = 0; roll <= round % 3; roll++) {
      game.roll();
      game.hold(roll, true);
    }
    game.score(box);
  }
  return game.save();
}

describe('a reviewed decision', () => {
  it('splits its cost between this turn and the later ones', async () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const record = carelessGame({ seed, rules: { instantWin: false } });
      const [{ decisions, expected, par, total, mistakes }] = (await reviewGame(record)).seats;
      expect(decisions.length).to.be.above(5);
      for (const { cost, prospects, options, played } of decisions) {
        const worth = ({ now, later }) => now + later;
        expect(worth(prospects.better) - worth(prospects.played)).to.be.closeTo(cost, 1e-6);
        expect(sum(Object.values(prospects.better.scores))).to.be.at.most(1 + 1e-9);
        expect(options.find((option) => option.cost === cost && option.move.type === played.type)).to.exist;
      }
      expect([expected.length, expected[0], expected.at(-1)]).to.eql([12, par, total]);
      expect(await mistakesOf(SolverTables.for(record.rules), record, 0)).to.equal(mistakes);
    }
  });

  it('gives the chance that sums on paper give', async () => {
    const queue = faces('66665');
    const game = createGame({ rollDie: () => queue.shift() });
    game.roll();
    game.score('ones');
    const [{ prospects }] = (await reviewGame(game.save())).seats[0].decisions;
    expect(prospects.better.scores.generala).to.be.closeTo(11 / 36, 1e-9);
    expect(prospects.played).to.deep.include({ now: 0, scores: {} });
  });
});
