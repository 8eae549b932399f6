import { expect } from '@open-wc/testing';
import { createGame, resolveRules } from '../../../dist/engine.js';
import {
  all,
  game,
  pad,
  playTurns,
  press,
  reload,
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';

const HEADLINE = 'Doble Generala servida!';

async function wonByDoble() {
  const element = await game('doble-wins opponent="none"', '12346 55555 33333');
  element.roll();
  element.roll();
  element.score('generala');
  element.roll();
  return element;
}

describe('doble-wins', () => {
  it('names the Doble in the result, the log and the past games', async () => {
    const element = await reload(await wonByDoble());
    expect(await shown(element, 'result')).to.contain(HEADLINE);
    await press(element, 'button-log');
    expect(await shown(element, 'log')).to.contain(HEADLINE);
    await press(element, 'Close');
    await press(element, 'Your record');
    await until(() => all(element, '.past-score').length);
    expect(all(element, '.past-score').map(textOf)).to.eql([HEADLINE]);
  });
});

describe('a rule added after the first release', () => {
  const FIRST_RULES =
    `straights wildAce fiveAsFull escaleraPoints fullPoints pokerPoints generalaPoints doblePoints
    servidaBonus numberServida instantWin generalaServidaBonus doble chance obligada`.split(/\s+/);

  it('is in no save and no storage while it is the standard', async () => {
    const element = await game('setup', '');
    await press(element, 'button-start');
    await playTurns(element);
    const saves = [element.save(), (await element.history())[0], (await pad()).save(), createGame().save()];
    for (const { rules } of saves) expect(Object.keys(rules)).to.eql(FIRST_RULES);
    const stored = JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);
    expect(stored).to.contain('game-setup:').and.to.contain(':game:').and.not.to.contain('dobleWins');
    expect([element.state.rules.dobleWins, resolveRules().dobleWins]).to.eql([false, false]);
  });

  it('is saved once it differs', async () => {
    const element = await wonByDoble();
    for (const { rules } of [element.save(), (await element.history())[0]]) {
      expect(Object.keys(rules)).to.eql([...FIRST_RULES, 'dobleWins']);
    }
  });
});
