import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  afterGuard,
  afterResult,
  all,
  button,
  dice,
  focused,
  game,
  keyDown,
  pad,
  part,
  personsTurn,
  playTurns,
  textOf,
} from '../support/browser/elements.js';

async function type(...keys) {
  for (const press of keys) await sendKeys({ press });
}

const nameOf = (node) => node.getAttribute('aria-label') ?? textOf(node);

describe('the keyboard', () => {
  it('plays a whole game, with focus always somewhere sensible', async () => {
    const element = await game('', '');
    part(element, 'roll').focus();
    while (!element.state.result) {
      await type('r', '1', '5');
      expect(element.state.held).to.eql([true, false, false, false, true]);
      await type('ArrowDown');
      expect(nameOf(focused())).to.match(/^(Write|Scratch)/);
      const { round } = element.state;
      await type('Enter');
      if (element.state.round === round && element.state.phase === 'roll2')
        await afterGuard().then(() => type('Enter'));
      await personsTurn(element);
      await element.updateComplete;
      expect(focused().part.value).to.equal(element.state.result ? 'result' : 'roll');
    }
    await afterResult();
    await type('Tab', 'Enter');
    expect([element.state.phase, focused().part.value]).to.eql(['roll1', 'roll']);
  });

  it('moves in the card with the arrows', async () => {
    const element = await game('', '');
    element.roll();
    part(element, 'roll').focus();
    const visited = [];
    for (const key of ['ArrowDown', 'ArrowDown', 'End', 'ArrowDown', 'ArrowUp']) {
      await type(key);
      visited.push(focused().part[1]);
    }
    expect(visited).to.eql(['box-ones', 'box-twos', 'box-doble', 'box-ones', 'box-doble']);
  });

  it('rolls once while a key is held down', async () => {
    const element = await game('', '');
    const roll = part(element, 'roll');
    keyDown(roll, 'r');
    await afterGuard();
    keyDown(roll, 'r', { repeat: true });
    expect([keyDown(roll, 'Enter', { repeat: true }), element.state.roll]).to.eql([false, 1]);
  });

  it('opens and closes a panel, and focus returns', async () => {
    const element = await game();
    button(element, 'Menu').focus();
    await type('Enter');
    button(element, 'How to play').focus();
    await type('Enter');
    expect(part(element, 'panel').contains(focused())).to.equal(true);
    await type('r', 'Escape');
    expect([nameOf(focused()), element.state.roll]).to.eql(['Menu', 0]);
  });

  it('holds by the row of digits on a French keyboard, and rolls by R’s place on a Russian one', async () => {
    const element = await game('', '');
    keyDown(part(element, 'roll'), 'к', { code: 'KeyR' });
    await element.updateComplete;
    keyDown(part(element, 'roll'), '&', { code: 'Digit1' });
    keyDown(part(element, 'roll'), '3', { code: 'Numpad3' });
    expect(element.state.held).to.eql([true, false, true, false, false]);
  });

  it('does not roll by a Latin letter that stands in R’s place', async () => {
    const element = await game('', '');
    keyDown(part(element, 'roll'), 'p', { code: 'KeyR' });
    expect(element.state.roll).to.equal(0);
  });

  it('keeps a turn on the pad', async () => {
    const element = await pad('players="Ana, Beto"');
    part(element, 'box-twos').focus();
    await type('Enter', 'Tab', 'Enter');
    expect(element.state.cards[0]).to.eql({ twos: 2 });
    await type('ArrowRight');
    expect(nameOf(focused())).to.equal('Beto, Twos');
  });

  it('leaves the page its own keys and focus', async () => {
    const holder = await fixture(
      '<div><input aria-label="Search"><generala-game pace="instant"></generala-game></div>',
    );
    const [input, element] = holder.children;
    const heard = [];
    holder.addEventListener('keydown', ({ key }) => heard.push(key));
    input.focus();
    await type('r', '1');
    expect([input.value, element.state.roll]).to.eql(['r1', 0]);
    await playTurns(dice(element));
    expect(focused() === input).to.equal(true);

    element.newGame();
    await element.updateComplete;
    part(element, 'roll').focus();
    await type('r', 'x');
    expect([heard, element.state.roll]).to.eql([['r', '1', 'x'], 1]);
  });

  it('types names in setup, not shortcuts', async () => {
    const element = await game('setup');
    const [input] = all(element, 'input');
    input.focus();
    await type('r', '1');
    expect([input.value, element.state.roll]).to.eql(['r1', 0]);
  });
});
