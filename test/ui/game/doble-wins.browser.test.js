import { expect } from '@open-wc/testing';
import { createGame, resolveRules } from '../../../dist/engine.js';
import {
  all,
  button,
  game,
  pad,
  part,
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

  for (const [attributes, isExplained] of [
    ['doble-wins', true],
    ['doble-wins rules="family"', false],
    ['', false],
  ]) {
    it(`is ${isExplained ? 'in' : 'not in'} the help of <generala-game ${attributes}>`, async () => {
      const element = await game(attributes);
      await press(element, 'button-help');
      expect(textOf(all(element, 'dialog')[0]).includes('your Doble is open')).to.equal(isExplained);
    });
  }

  it('lets the pad record a win only while Generala is scored and Doble open', async () => {
    const element = await pad('doble-wins instant-win="false" players="Ana, Beto, Caro, Dani"');
    element.write(1, 'generala', 0);
    element.write(2, 'generala', 50);
    element.write(2, 'doble', 0);
    element.write(3, 'generala', 50);
    expect([0, 1, 2, 3].map((seat) => element.winInstantly(seat))).to.eql([false, false, false, true]);
    expect((await reload(element)).state.result).to.eql({ winners: [3], instant: true });
  });

  it('is offered by the pad’s Doble box, and not by its Generala box', async () => {
    const element = await pad('doble-wins players="Ana"');
    await press(element, 'box-doble');
    expect(part(element, 'button-instant-win')).to.equal(undefined);
    await press(element, 'Close');
    element.write(0, 'generala', 50);
    await press(element, 'Ana, Generala, 50');
    expect([Boolean(button(element, 'Clear')), Boolean(part(element, 'button-instant-win'))]).to.eql([
      true,
      false,
    ]);
    await press(element, 'Close');
    await press(element, 'box-doble');
    expect(await shown(element, 'button-instant-win')).to.equal(HEADLINE);
    await press(element, HEADLINE);
    expect(await shown(element, 'result')).to.contain(HEADLINE);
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
