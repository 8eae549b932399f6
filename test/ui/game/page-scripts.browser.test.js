import { aTimeout, expect } from '@open-wc/testing';
import { button, game, listen, pad, part, playTurns, press, shown } from '../../support/browser/elements.js';

describe('a script that calls back from rollDie', () => {
  it('is refused, and the game stays legal', async () => {
    const element = await game('', '');
    element.roll();
    const answers = [];
    element.rollDie = () => answers.push(element.hold(0), element.roll(), element.score('ones')) && 5;
    expect([element.roll(), new Set(answers)]).to.eql([true, new Set([false])]);
    element.load(element.save());
    expect(element.state).to.deep.include({ roll: 2, dice: [5, 5, 5, 5, 5] });
  });

  it('can start a new game, which the roll does not touch', async () => {
    const element = await game('', '');
    element.roll();
    element.rollDie = () => (element.newGame(), 5);
    expect([element.roll(), element.state.roll]).to.eql([false, 0]);
  });
});

describe('a page that answers each error with a new failing rollDie', () => {
  it('hears one error, and the game waits until it is pressed', async () => {
    const element = await game('', '');
    const errors = listen(element, ['error']);
    const fail = () => (element.rollDie = () => JSON.parse(`failure ${errors.length}`));
    element.addEventListener('generala-error', fail);
    element.roll();
    fail();
    element.score('ones');
    await aTimeout(100);
    expect([errors.length, await shown(element, 'status')]).to.eql([
      1,
      'The dice could not be thrown. Try again.',
    ]);
    await press(element, 'roll');
    await aTimeout(100);
    expect(errors).to.have.length(2);
  });
});

describe('a press on a control that a script has just made out of date', () => {
  it('opens no review of a game that is gone', async () => {
    const element = await game('', '44444');
    await playTurns(element);
    element.newGame();
    button(element, 'Review').click();
    await element.updateComplete;
    expect([part(element, 'panel').open, await shown(element, 'round')]).to.eql([false, 'Round 1 of 11']);
  });

  it('asks for no hint and writes no box', async () => {
    const element = await game('', '');
    element.roll();
    await element.updateComplete;
    element.newGame();
    for (const control of [button(element, 'Hint'), part(element, 'box-full')]) control.click();
    expect([await shown(element, 'status'), element.state.assisted]).to.eql([
      'Your turn. Roll the dice.',
      false,
    ]);
  });

  it('opens no box of a seat that is gone', async () => {
    const element = await pad('players="Ana, Beto"');
    element.players = 'Ana';
    button(element, 'Beto, Ones').click();
    await element.updateComplete;
    expect(part(element, 'panel').open).to.equal(false);
  });
});
