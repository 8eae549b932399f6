import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Strategies } from '../../../dist/core/match/strategies.js';
import { replay } from '../../../dist/core/rules/turns.js';
import { ExactSearch } from '../../../dist/core/strategy/exact-search.js';
import { Model } from '../../../dist/core/strategy/model.js';
import { PlanSearch } from '../../../dist/core/strategy/plan-search.js';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { WinTable } from '../../../dist/core/strategy/win.js';
import { createGame, createStrategy, resolveRules } from '../../../dist/engine.js';
import { BOXES, failureOf, onlyOpen } from '../../support/games.js';

const standard = resolveRules();
const newTable = () => new WinTable(new Model(standard));
const worthsOf = (table, cards, seat) => table.readTurn(cards, seat, (turn) => [...turn.worth]);

describe('the search with plans', () => {
  for (const [name, options, mine, theirs] of [
    ['the standard rules', {}, ['fours', 'full', 'generala', 'doble'], ['sixes', 'poker', 'generala']],
    ['house rules', { numberServida: true, fullPoints: 70 }, ['twos', 'fives', 'full'], ['sixes', 'full']],
    ['a rival with a full card', {}, ['threes', 'sixes', 'escalera'], []],
  ]) {
    it(`comes close to the exact search with ${name}`, async () => {
      const model = new Model(resolveRules(options));
      const [mover, other] = [mine, theirs].map((open) => model.stateOf(onlyOpen(...open)));
      const planSearch = new PlanSearch(model);
      const exactSearch = new ExactSearch(model);
      const errors = [];
      for (const lead of [-900, -41, -18, -5, 0, 7, 30, 900]) {
        const worths = await planSearch.worths(mover, other, lead);
        for (const box of model.playable(mover)) {
          for (const { points } of box.endings) {
            const exact =
              1 - (await exactSearch.chance(other, model.after(mover, box, points > 0), -lead - points));
            errors.push(Math.abs(worths.shift() - exact));
          }
        }
      }
      expect(Math.max(...errors)).to.be.below(0.04);
      expect(errors.reduce((a, b) => a + b) / errors.length).to.be.below(0.005);
    });
  }
});

describe('thinking ahead', () => {
  const person = { ...onlyOpen('twos', 'fives', 'sixes', 'full', 'poker', 'generala'), fours: 12 };
  const champion = onlyOpen('ones', 'fours', 'sixes', 'escalera', 'poker', 'generala');
  const cards = [person, champion];
  const next = [{ ...person, fives: 15 }, champion];

  it('changes no value, even when it is aborted or shares its time with another game', async () => {
    const table = newTable();
    const stop = new AbortController();
    const aborted = failureOf(table.thinkAhead(cards, stop.signal));
    stop.abort(new Error('stopped'));
    expect(await aborted).to.equal('stopped');
    const otherGame = [onlyOpen(...BOXES.slice(0, 6)), onlyOpen(...BOXES.slice(5, 10))];
    await Promise.all([table.thinkAhead(cards), table.thinkAhead(otherGame)]);
    expect(await worthsOf(table, next, 1)).to.eql(await worthsOf(newTable(), next, 1));
  });

  it('changes no estimate, whatever other tables have solved', async () => {
    const table = newTable();
    const threeSeats = [person, champion, champion];
    await Promise.all([table.prepare(), table.thinkAhead(Array(4).fill(onlyOpen(...BOXES.slice(3, 10))))]);
    expect(await worthsOf(table, threeSeats, 0)).to.eql(await worthsOf(newTable(), threeSeats, 0));
  });

  it('makes a table ready for the turn that it prepares, and forgets it for another game', async () => {
    const table = newTable();
    expect(table.isReadyFor(cards)).to.equal(false);
    await table.prepareFor(cards);
    expect([table.isReadyFor(cards), table.isReadyFor(next)]).to.eql([true, true]);
    await table.prepareFor([onlyOpen(...BOXES.slice(0, 5)), onlyOpen(...BOXES.slice(5, 9))]);
    expect(table.isReadyFor(cards)).to.equal(false);
  });

  it('readies the champion, during a person’s turn, for every box that the person may write', async () => {
    const rules = resolveRules({ preset: 'family', generalaPoints: 20, pokerPoints: 20 });
    const game = createGame({ rules, seats: [{}, {}], seed: 'ahead' });
    for (const box of ['ones', 'ones', 'twos', 'twos', 'threes']) {
      game.roll();
      game.score(box);
    }
    const record = { ...game.save(), rules, seats: [{ level: 'champion' }, {}] };
    const [own, persons] = replay(record).cards;
    const tables = SolverTables.for(rules);
    const readiness = () =>
      BOXES.slice(2, 10).map((box) => tables.win.isReadyFor([own, { ...persons, [box]: 0 }]));

    await tables.win.prepare();
    expect(readiness()).to.not.contain(true);
    await new Strategies(createStrategy).thinkAhead(record, new AbortController().signal);
    expect(readiness()).to.not.contain(false);
  });
});
