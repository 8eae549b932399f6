import { expect } from '@open-wc/testing';
import { all, game, press, shown, textOf } from '../../support/browser/elements.js';

describe('help', () => {
  it('follows the rules in force, and disturbs nothing', async () => {
    const element = await game('straights="any" full-points="33" doble="false" obligada', '');
    element.roll();
    element.hold(1);
    const before = element.state;
    await press(element, 'How to play');
    const help = await shown(element, 'panel');
    expect(help)
      .to.match(/After 10 rounds.*in order.*33 ?38 servida.*Armada.*Tachar.*Cubilete/)
      .and.not.contain('Doble');
    expect(all(element, '.strips svg')).to.have.length(6);
    await press(element, 'Close');
    expect(element.state).to.eql(before);
  });

  it('explains the dice and the buttons', async () => {
    const element = await game();
    await press(element, 'How to play');
    expect(await shown(element, 'panel')).to.match(/Press a die to keep it.*Hint: the best move/);
  });
});

describe('doble-wins', () => {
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
});
