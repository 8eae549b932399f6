import { expect } from 'chai';
import { describe, it } from 'node:test';
import { createSolver, resolveRules } from '../../../dist/engine.js';
import { at, faces, failureOf, NUMBER_BOXES, onlyOpen } from '../../support/games.js';

const standard = resolveRules();

describe('the chance of a leader whom only a served Doble can beat', () => {
  const SERVED = 6 / 6 ** 5;

  /** The leader writes a box, and each rival has as many turns left as the leader had. */
  async function chanceWith(dobleWins, turns, rivals = 1) {
    const open = NUMBER_BOXES.slice(0, turns - 1);
    const leader = { ...onlyOpen(...open, 'full'), poker: 400 };
    const rival = { ...onlyOpen(...open, 'doble'), generala: 50 };
    const solver = createSolver(resolveRules({ dobleWins, pokerPoints: 400 }), 'win');
    const [best] = await solver.rankMoves(at('12346', 3, leader, ...Array(rivals).fill(rival)));
    return best.value;
  }

  it('is exact at the end', async () => {
    expect(await chanceWith(false, 2)).to.equal(1);
    expect(await chanceWith(true, 2)).to.be.closeTo((1 - SERVED) ** 2, 1e-6);
  });

  for (const [method, turns, rivals] of [
    ['PlanSearch', 5, 1],
    ['WinEstimate', 2, 2],
  ]) {
    it(`allows for it in ${method}`, async () => {
      const risk = (await chanceWith(false, turns, rivals)) - (await chanceWith(true, turns, rivals));
      // Every rival has the next roll, and at most one in each turn left.
      expect(risk / SERVED).to.be.within(rivals * 0.99, rivals * turns * 1.01);
    });
  }
});

describe('the solver for winning', () => {
  const solver = createSolver(standard, 'win');
  const finishedRival = (total) => ({ ...onlyOpen(), sixes: total });
  const lastTurn = (dice, roll, open, behind) => ({
    ...at(dice, roll),
    cards: [finishedRival(behind), onlyOpen(open)],
    seat: 1,
  });

  it('gives the exact chance on the last turn', async () => {
    const [best] = await solver.rankMoves(lastTurn('23452', 1, 'escalera', 18));
    expect(best.move.keep).to.eql(faces('2345'));
    expect(best.value).to.be.closeTo(5 / 9, 1e-5);
  });

  it('shares a draw equally', async () => {
    expect((await solver.rankMoves(lastTurn('66612', 3, 'sixes', 18)))[0].value).to.equal(0.5);
  });

  it('needs a rival', async () => {
    expect(await failureOf(solver.rankMoves(at('12346', 1)))).to.contain('two or more');
  });
});
