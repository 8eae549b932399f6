import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Estimates } from '../../../dist/core/strategy/estimates.js';
import { Forecasts } from '../../../dist/core/strategy/forecasts.js';
import { Model } from '../../../dist/core/strategy/model.js';
import { PlanSearch } from '../../../dist/core/strategy/plan-search.js';
import { createSolver, resolveRules } from '../../../dist/engine.js';
import { BOXES, onlyOpen } from '../../support/games.js';

const sum = (numbers) => numbers.reduce((a, b) => a + b);
const model = new Model(resolveRules());
const stateWith = (boxes) => model.stateOf(onlyOpen(...boxes));

describe('a forecast', () => {
  const card = onlyOpen('ones', 'fives', 'escalera', 'poker', 'generala', 'doble');
  async function forecastUnder(rules, step) {
    const model = new Model(rules);
    const forecasts = new Forecasts(model, 0, step);
    await forecasts.prepare(model.stateOf(card));
    return forecasts.of(model.stateOf(card));
  }

  for (const step of [1, 4, 11]) {
    it(`keeps the expected points in steps of ${step}`, async () => {
      const rules = resolveRules({ instantWin: false, numberServida: true });
      const { chances } = await forecastUnder(rules, step);
      const mean = sum([...chances].map((chance, steps) => chance * steps * step));
      expect(mean).to.be.closeTo(await createSolver(rules).expectedPoints(card), 1e-3);
    });
  }

  it('adds up to one with the games won instantly', async () => {
    const { chances, instantWin } = await forecastUnder(resolveRules(), 4);
    expect(instantWin).to.be.above(6 / 6 ** 5);
    expect(sum(chances) + instantWin).to.be.closeTo(1, 1e-6);
  });
});

describe('the estimate of a chance to win', () => {
  for (const [stage, mine, theirs] of [
    ['opening', BOXES.slice(2, 10), BOXES.slice(4, 9)],
    ['middle', BOXES.slice(4, 10), BOXES.slice(3, 9)],
    ['late game', BOXES.slice(6, 10), BOXES.slice(4, 8)],
  ]) {
    it(`comes close to the search in the ${stage}`, async () => {
      const [mover, other] = [mine, theirs].map(stateWith);
      const estimate = new Estimates(model).for([mover, other]);
      await estimate.prepare([mover, other]);
      const search = new PlanSearch(model);
      const errors = [];
      for (const lead of [-70, -40, -15, 0, 20]) {
        const searched = await search.worths(mover, other, lead);
        for (const box of model.playable(mover)) {
          for (const { points } of box.endings) {
            const own = { state: model.after(mover, box, points > 0), total: lead + points };
            errors.push(Math.abs(estimate.chance(own, [{ state: other, total: 0 }]) - searched.shift()));
          }
        }
      }
      expect(Math.max(...errors)).to.be.below(0.05);
      expect(sum(errors) / errors.length).to.be.below(0.015);
    });
  }

  it('is ready for any seats at any stage once it is prepared', async () => {
    const estimates = new Estimates(model);
    const tables = [2, 5].flatMap((seats) =>
      [11, 7, 4].map((open) => Array(seats).fill(stateWith(BOXES.slice(0, open)))),
    );
    expect(tables.map((states) => estimates.isReadyFor(states))).to.not.contain(true);
    await estimates.prepare();
    expect(tables.map((states) => estimates.isReadyFor(states))).to.not.contain(false);
  });
});
