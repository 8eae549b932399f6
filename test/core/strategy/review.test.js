import { expect } from 'chai';
import { describe, it } from 'node:test';
import { mistakesOf } from '../../../dist/core/strategy/review.js';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { createGame, createSolver, resolveRules, reviewGame } from '../../../dist/engine.js';
import { at, boxesUnder, faces, playOut, scripted, sum } from '../../support/games.js';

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

const standard = resolveRules();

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

describe('the review', () => {
  const balance = ({ par, luck, mistakes, traded }) => par + luck - mistakes - traded;

  it('adds up to each total, and finds no fault with the expert', async () => {
    const game = createGame({
      rules: { preset: 'family' },
      seats: [{}, { level: 'expert' }],
      seed: 'review',
    });
    const { totals, result } = await playOut(game);
    const { seats, chances } = await reviewGame(game.save());
    seats.forEach((seat, index) => expect(balance(seat)).to.be.closeTo(totals[index], 1e-9));
    expect(seats[0].mistakes + seats[0].traded).to.be.closeTo(
      sum(seats[0].decisions.map(({ cost }) => cost)),
      1e-9,
    );
    expect(seats[0].mistakes).to.be.above(20);
    expect(sum(seats[0].faces)).to.equal(50);
    expect(seats[1].decisions).to.eql([]);
    expect(chances).to.have.length(21);
    expect(chances.at(-1)[result.winners[0]]).to.equal(1);
  });

  it('calls what the champion gives up a trade, not a mistake', async () => {
    const game = createGame({
      rules: { preset: 'family' },
      seats: [{ level: 'champion' }, { level: 'champion' }],
      seed: 'b',
    });
    await playOut(game);
    const { seats } = await reviewGame(game.save());
    expect(seats.map(({ mistakes }) => mistakes)).to.eql([0, 0]);
    expect(seats[0].traded + seats[1].traded).to.be.above(0);
  });

  it('adds up to the total then expected after an instant win', async () => {
    const game = createGame({ rollDie: scripted('12346 55555') });
    await playOut(game);
    const [seat] = (await reviewGame(game.save())).seats;
    const [best] = await createSolver(standard).rankMoves(at('55555', 1, { ones: 1 }));
    expect(balance(seat)).to.be.closeTo(1 + best.value, 1e-9);
    expect(seat.faces).to.eql([1, 1, 1, 1, 5, 1]);
  });
});
