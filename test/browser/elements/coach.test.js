import { expect } from '@open-wc/testing';
import { all, button, game, part, playTurns, press, shown, textOf, until } from '../helpers.js';

async function hint(element) {
  await press(element, 'Hint');
  await until(() => !textOf(part(element, 'status')).includes('Thinking'));
  return shown(element, 'status');
}

describe('a hint', () => {
  it('marks the dice to keep, with a reason and the cost of the next best', async () => {
    const element = await game('opponent="none"', '66366');
    element.roll();
    expect(await hint(element)).to.equal(
      'Keep 6-6-6-6 and go for Generala (31% chance). Next best: Write 45 in Poker servida, 10.9 points less.',
    );
    expect(all(element, 'generala-die').map((die) => die.matches('.hinted'))).to.eql([
      true,
      true,
      false,
      true,
      true,
    ]);
    element.roll();
    await element.updateComplete;
    expect(all(element, '.hinted')).to.eql([]);
  });

  it('marks the box to write, and plays to win against a rival', async () => {
    const element = await game('rules="obligada" obligada="false" doble="false"', '23456');
    element.roll();
    expect(await hint(element)).to.match(/^Write 25 in Escalera servida.*less likely to win/);
    expect(all(element, '.hinted')).to.eql([part(element, 'box-escalera')]);
  });

  it('is gone, with the odds, when hints are off; the review stays', async () => {
    const element = await game('hints="false" opponent="none"', '');
    expect([button(element, 'Hint'), button(element, 'Odds')]).to.eql([undefined, undefined]);
    await playTurns(element);
    expect(button(element, 'Review')).to.exist;
  });
});

describe('the odds', () => {
  it('follow the dice that are held, and do not mark the game', async () => {
    const element = await game('', '23455');
    const odds = () => all(element, 'tbody small').map(textOf).slice(6);
    expect(odds().join('')).to.equal('');
    await press(element, 'Odds');
    expect(odds()).to.eql(['32%', '36%', '29%', '4.6%', '0%']);
    element.roll();
    for (const die of [0, 1, 2, 3]) element.hold(die);
    await element.updateComplete;
    expect([odds()[0], element.state.assisted]).to.eql(['56%', false]);
  });
});
