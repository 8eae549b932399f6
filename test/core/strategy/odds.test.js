import { expect } from 'chai';
import { describe, it } from 'node:test';
import { combinationOdds, resolveRules } from '../../../dist/engine.js';
import { faces } from '../../support/games.js';

const standard = resolveRules();

describe('odds', () => {
  it('of a whole turn are the known ones', () => {
    const { escalera, full, poker, generala, doble } = combinationOdds(standard);
    expect([escalera, full, poker].map((chance) => chance.toFixed(4))).to.eql(['0.3212', '0.3629', '0.2908']);
    expect([generala.toFixed(5), doble]).to.eql(['0.04603', 0]);
  });

  it('of one die and two rolls are the known ones', () => {
    expect(combinationOdds(standard, {}, faces('6666'), 1).generala).to.be.closeTo(11 / 36, 1e-12);
    expect(combinationOdds(standard, {}, faces('2345'), 1).escalera).to.be.closeTo(20 / 36, 1e-12);
  });
});
