import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { apply } from '../../../dist/core/game/referee.js';
import { LocalGame } from '../../../dist/core/match/local-game.js';
import { Strategies } from '../../../dist/core/match/strategies.js';
import { createGame, createSolver } from '../../../dist/engine.js';
import { anyRules } from '../../support/arbitraries.js';
import { BOXES, boxesUnder, faces, scripted } from '../../support/games.js';
import { until } from '../../support/node/until.js';

const NONE = Array(5).fill(false);

describe('the referee', () => {
  function recordAfter(play) {
    const game = createGame({ seats: [{}, {}], rollDie: scripted('12346'.repeat(3)) });
    play(game);
    return game.save();
  }
  const roll = { type: 'roll', dice: faces('55555') };

  for (const [name, play, seat, command, cause] of [
    ['another seat', () => {}, 1, roll, /turn of seat 0/],
    ['a box before a roll', () => {}, 0, { type: 'score', box: 'ones' }, /not been rolled/],
    ['a hold before a roll', () => {}, 0, { type: 'hold', held: NONE }, /not been rolled/],
    ['a fourth roll', (game) => game.roll() && game.roll() && game.roll(), 0, roll, /none is left/],
    ['a held die that turns', (game) => game.roll() && game.hold(0), 0, roll, /changed its face/],
  ]) {
    it(`refuses ${name}, and says why`, () =>
      expect(apply(recordAfter(play), seat, command).refusal).to.match(cause));
  }

  it('allows exactly the moves that the solver values', async () => {
    const property = fc.asyncProperty(anyRules, fc.string(), fc.nat(2), async (rules, seed, rerolls) => {
      const game = createGame({ rules: { ...rules, instantWin: false }, seed });
      for (const box of boxesUnder(game.state.rules).slice(0, 7)) game.roll() && game.score(box);
      for (let count = 0; count <= rerolls; count++) game.roll();
      const [record, { dice }] = [game.save(), game.state];
      const boxes = [...BOXES, 'chance'].filter((box) => apply(record, 0, { type: 'score', box }).record);
      const keeps = Array.from({ length: 32 }, (_, mask) => dice.map((_, die) => Boolean((mask >> die) & 1)))
        .filter((held) => {
          const holding = apply(record, 0, { type: 'hold', held }).record;
          return holding && apply(holding, 0, { type: 'roll', dice }).record;
        })
        .map((held) =>
          dice
            .filter((_, die) => held[die])
            .sort()
            .join(''),
        );
      const valued = await createSolver(game.state.rules).rankMoves(game.state);
      expect(valued.map(({ move }) => move.box ?? move.keep.join(''))).to.have.members([
        ...boxes,
        ...new Set(keeps),
      ]);
    });
    await fc.assert(property, { seed: 12, numRuns: 20 });
  });

  it('judges a computer as it does a person', async () => {
    const cheat = { choose: async () => ({ type: 'score', box: 'sixes' }), prepare: async () => {} };
    const record = createGame({ rules: { obligada: true }, seats: [{ level: 'expert' }], seed: 'a' }).save();
    const match = new LocalGame(record, {
      rollDie() {},
      pause: () => 0,
      strategies: new Strategies(() => cheat),
    });
    match.wake();
    match.play({ type: 'roll' });
    await until(() => match.stall);
    expect([match.stall.cause.message, match.state.cards]).to.eql([
      'box must be one of ones, not "sixes"',
      [{}],
    ]);
  });
});
