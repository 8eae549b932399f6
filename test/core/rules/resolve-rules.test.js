import { expect } from 'chai';
import { describe, it } from 'node:test';
import { resolveRules } from '../../../dist/engine.js';

describe('resolveRules', () => {
  it('lets a single rule outrank the preset', () => {
    expect(resolveRules({ preset: 'puerto-rican', doble: true })).to.include({
      straights: 'natural',
      wildAce: true,
      generalaPoints: 60,
      doble: true,
    });
  });

  it('shares nothing between callers', () => {
    resolveRules().fullPoints = 1;
    expect(resolveRules().fullPoints).to.equal(30);
  });

  for (const [options, cause] of [
    [{ preset: 'yacht' }, /preset must be one of argentine.*"yacht"/],
    [{ fullPoints: 0 }, /fullPoints must be a whole number from 1 to 500/],
    [{ servidaBonus: 1.5 }, /servidaBonus.*0 to 100/],
    [{ doble: 'no' }, /doble must be one of true, false/],
    [{ fulPoints: 30 }, /"fulPoints"/],
    [null, /an object/],
  ]) {
    it(`refuses ${JSON.stringify(options)}`, () => expect(() => resolveRules(options)).to.throw(cause));
  }
});
