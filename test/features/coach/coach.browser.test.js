import { aTimeout, expect } from '@open-wc/testing';
import {
  all,
  button,
  dice,
  game,
  listen,
  part,
  playTurns,
  press,
  shown,
  textOf,
  until,
  withMethod,
} from '../../support/browser/elements.js';

async function hint(element) {
  await press(element, 'Hint');
  await until(() => !textOf(part(element, 'status')).includes('Thinking'));
  return shown(element, 'status');
}

/** Hints are asked for on new throws of these dice until one plays to win. */
async function hintForWinning(element, text) {
  for (let tries = 0; tries < 200; tries++) {
    const said = await hint(element);
    if (said.includes('likely to win')) return said;
    element.newGame();
    dice(element, text).roll();
  }
  throw new Error('the coach never got ready to win');
}

const odds = (element) => all(element, 'tbody small').map(textOf).slice(6);

const hintedDice = (element) =>
  all(element, 'generala-die').flatMap((die, index) => (all(die, '.hinted').length ? index : []));

async function hold(element, ...indexes) {
  for (const index of indexes) element.hold(index);
  await element.updateComplete;
}

describe('a hint', () => {
  it('marks the dice to keep, with a reason and the cost of the next best', async () => {
    const element = await game('opponent="none"', '66366');
    element.roll();
    expect(await hint(element)).to.equal(
      'Keep 6-6-6-6 and go for Generala (31% chance). Next best: Write 45 in Poker servida, 10.9 points less.',
    );
    expect(hintedDice(element)).to.eql([0, 1, 3, 4]);
    element.roll();
    await element.updateComplete;
    expect(all(element, '.hinted')).to.eql([]);
  });

  it('marks the box to write, and plays to win against a rival once it is ready to', async () => {
    const element = await game('rules="obligada" obligada="false" doble="false"', '23456');
    element.roll();
    expect(await hint(element)).to.match(/^Write 25 in Escalera servida.*points less\.$/);
    expect(await hintForWinning(element, '23456')).to.match(
      /^Write 25 in Escalera servida.*less likely to win/,
    );
    expect(all(element, '.hinted')).to.eql([part(element, 'box-escalera')]);
  });

  it('does not change while it shows, even when the element is moved', async () => {
    const attributes = 'doble="false" full-points="31"';
    const element = await game(attributes, '23456');
    element.roll();
    const first = await hint(element);
    expect(first).to.contain('points less');
    const twin = await game(`${attributes} opponent="easy"`, '23456');
    twin.roll();
    await hintForWinning(twin, '23456');
    const { parentNode } = element;
    element.remove();
    await element.updateComplete;
    parentNode.append(element);
    expect(await hint(element)).to.equal(first);
  });

  it('stops getting ready to win when the element leaves the page', async () => {
    const element = await game('chance', '11234');
    element.roll();
    await hint(element);
    // Each slice posts a message. Code that WebKit has compiled would not see a replaced `MessageChannel`.
    const { postMessage } = MessagePort.prototype;
    let slices = 0;
    function countSlice(message) {
      slices++;
      postMessage.call(this, message);
    }
    await withMethod(MessagePort.prototype, 'postMessage', countSlice, async () => {
      await until(() => slices > 0, 'nothing is solved in the background');
      element.remove();
      await element.updateComplete;
      slices = 0;
      await aTimeout(100);
      expect(slices).to.equal(0);
    });
  });

  it('shows with all five dice held', async () => {
    const element = await game('opponent="none"', '66366');
    element.roll();
    await hold(element, 0, 1, 2, 3, 4);
    expect(await hint(element)).to.match(/^Keep 6-6-6-6 and go for Generala/);
  });

  it('is gone, with the odds, when hints are off', async () => {
    const element = await game('hints="false" opponent="none"', '');
    expect([button(element, 'Hint'), button(element, 'Odds')]).to.eql([undefined, undefined]);
  });

  it('leaves the review when hints are off', async () => {
    const element = await game('hints="false" opponent="none"', '');
    await playTurns(element);
    expect(button(element, 'Review')).to.exist;
  });
});

describe('the odds', () => {
  it('follow the dice that are held, and do not mark the game', async () => {
    const element = await game('', '23455');
    expect(odds(element).join('')).to.equal('');
    await press(element, 'Odds');
    expect(odds(element)).to.eql(['32%', '36%', '29%', '4.6%', '0%']);
    element.roll();
    for (const die of [0, 1, 2, 3]) element.hold(die);
    await element.updateComplete;
    expect([odds(element)[0], element.state.assisted]).to.eql(['56%', false]);
  });

  it('call a combination made, unless the roll being set up could undo it', async () => {
    const element = await game('', '44422');
    await press(element, 'Odds');
    element.roll();
    await hold(element);
    expect(odds(element)[1]).to.equal('made');
    await hold(element, 0, 1, 2, 3);
    expect(odds(element)[1]).to.equal('31%');
    await hold(element, 4);
    expect(odds(element)).to.eql(['0%', 'made', '0%', '0%', '0%']);
  });

  it('call a Poker made while its four dice are held', async () => {
    const element = await game('', '44442');
    await press(element, 'Odds');
    element.roll();
    await hold(element, 0, 1, 2, 3);
    expect(odds(element).slice(2, 4)).to.eql(['made', '31%']);
  });

  it('give the hint’s figure, before and after its dice are held', async () => {
    const element = await game('opponent="none"', '33212');
    await press(element, 'Odds');
    element.roll();
    expect(await hint(element)).to.contain('go for Poker (23% chance)');
    expect(odds(element)[2]).to.equal('23%');
    await hold(element, ...hintedDice(element));
    expect(odds(element)[2]).to.equal('23%');
  });
});

describe('hint', () => {
  it('shows the hint, gives its move and makes the game assisted', async () => {
    const element = await game('opponent="none"', '66663');
    element.roll();
    expect(await element.hint()).to.eql({ type: 'roll', keep: [6, 6, 6, 6] });
    expect(await shown(element, 'status')).to.contain('Keep 6-6-6-6');
    expect(element.state.assisted).to.equal(true);
  });

  it('gives the same move to two who ask at once, with one event', async () => {
    const element = await game('opponent="none"', '66663');
    const heard = listen(element, ['hint']);
    element.roll();
    const moves = await Promise.all([element.hint(), element.hint()]);
    await element.updateComplete;
    expect(moves).to.eql([heard[0][1].move, heard[0][1].move]);
    expect(heard).to.have.length(1);
  });

  it('is null before a roll and with hints off, and marks nothing', async () => {
    const element = await game('', '');
    expect(await element.hint()).to.equal(null);
    element.roll();
    element.hints = false;
    expect([await element.hint(), element.state.assisted]).to.eql([null, false]);
  });

  it('is null if the game moves on first', async () => {
    const element = await game('opponent="none"', '');
    element.roll();
    const hint = element.hint();
    element.roll();
    expect(await hint).to.equal(null);
  });

  it('works before the game is on a page', async () => {
    const element = dice(
      Object.assign(document.createElement('generala-game'), { opponent: 'none' }),
      '66663',
    );
    element.roll();
    expect((await element.hint()).type).to.equal('roll');
  });
});
