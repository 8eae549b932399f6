import { expect } from 'chai';
import { describe, it } from 'node:test';
import { createSolver, resolveRules } from '../../../dist/engine.js';
import { at, faces, failureOf, onlyOpen } from '../../support/games.js';

const standard = resolveRules();

describe('the solver for points', () => {
  const PRESETS = {
    argentine: 162.4695,
    'wild-ace': 163.855,
    'puerto-rican': 156.1885,
    'high-stakes': 169.3757,
    tournament: 162.5344,
    family: 151.899,
    obligada: 76.2171,
  };
  for (const [preset, points] of Object.entries(PRESETS)) {
    it(`expects ${points} under ${preset}`, async () => {
      expect(await createSolver(resolveRules({ preset })).expectedPoints({})).to.be.closeTo(points, 5e-5);
    });
  }

  it('agrees with Joseph Heled’s solver on its rules', async () => {
    const bare = { doble: false, instantWin: false, servidaBonus: 0, generalaServidaBonus: 0 };
    const rules = resolveRules({ straights: 'natural', fiveAsFull: true, ...bare });
    expect(await createSolver(rules).expectedPoints({})).to.be.closeTo(147.4605073388, 1e-9);
  });

  it('ranks every legal move, and keeps a served 6-6-6-6 for 10.9 points more', async () => {
    const ranked = await createSolver(standard).rankMoves(at('66663', 1));
    expect(ranked).to.have.length(11 + 9);
    expect(ranked[0].move).to.eql({ type: 'roll', keep: faces('6666') });
    expect(ranked[0].value - ranked.find(({ move }) => move.box === 'poker').value).to.be.closeTo(10.9, 0.05);
  });

  it('stops thinking when asked to', async () => {
    const stop = new AbortController();
    const thinking = createSolver(resolveRules({ fullPoints: 31, chance: true })).expectedPoints(
      {},
      stop.signal,
    );
    stop.abort(new Error('stopped'));
    expect(await failureOf(thinking)).to.equal('stopped');
  });

  for (const [name, position, cause] of [
    ['six dice', at('123456', 1), /five faces/],
    ['a 7', at('12347', 1), /five faces from 1 to 6/],
    ['a fourth roll', at('12345', 4), /roll must be/],
    ['a full card', at('12345', 1, onlyOpen()), /card of seat 0 is full/],
    ['a seat that is not there', { ...at('12345', 1), seat: 1 }, /seat must be/],
    ['a box that is not on the card', at('12345', 1, { chance: 20 }), /"chance"/],
  ]) {
    it(`rejects ${name}`, async () => {
      expect(await failureOf(createSolver(standard).rankMoves(position))).to.match(cause);
    });
  }
});
