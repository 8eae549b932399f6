import { expect } from 'chai';
import { before, describe, it } from 'node:test';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { resolveRules } from '../../../dist/engine.js';
import { at, onlyOpen } from '../../support/games.js';
import { hintsAt } from '../../support/hint-claims.js';

describe('the words of a hint', () => {
  const standard = SolverTables.for(resolveRules());

  describe('against a rival', () => {
    before(() => standard.win.prepare());
    const said = async (...position) => (await hintsAt(standard, at(...position)))[0].join(' ');

    it('name what a roll is for, and not where a miss lands', async () => {
      expect(await said('11115', 2, {}, {})).to.contain(
        'Keep 1-1-1-1 and go for Generala (17% chance). The Poker is safe.',
      );
      expect(await said('66662', 2, {}, {})).to.contain('Keep 6-6-6-6 and go for Generala (17% chance).');
    });

    it('do not make a long shot the aim of a pair', async () => {
      expect(await said('33212', 1, {}, {})).to.contain('Keep 3-3 and go for Poker (23% chance).');
    });

    it('name the box that the dice are kept for, however the game stands', async () => {
      const card = (sixes) => ({ ...onlyOpen('ones', 'generala', 'doble'), sixes });
      for (const own of [0, 30, 60, 90]) {
        expect(await said('16453', 1, card(own), card(60))).to.contain('Keep 1 and go for more Ones (77%');
        expect(await said('16453', 2, card(own), card(60))).to.contain('Keep 1 and go for more Ones (52%');
      }
    });

    it('call nobody behind who is level or ahead', async () => {
      expect(await said('55663', 3, {}, {})).not.to.match(/behind|lead/);
      expect(await said('55663', 3, { full: 30 }, { ones: 3 })).not.to.contain('behind');
    });

    it('say which box a small score saves', async () => {
      expect(await said('55142', 3, { doble: 0 }, { ones: 3 })).to.contain(
        'Write 1 in Ones: it keeps Fives for later.',
      );
    });
  });
});
