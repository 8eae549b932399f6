import { expect } from '@open-wc/testing';
import { button, game, part, playTurns, press, reload, shown } from '../../support/browser/elements.js';

describe('undo', () => {
  it('puts back the card, the Doble and the dice', async () => {
    const element = await game('opponent="none"', '55551 5');
    element.roll();
    expect(element.undo()).to.equal(false);
    for (const die of [0, 1, 2, 3]) element.hold(die);
    element.roll();
    const before = element.state;
    element.score('generala');
    await press(element, 'Undo');
    expect(element.state).to.eql(before);
    expect(await shown(element, 'box-doble')).to.equal('0');
  });

  it('takes back the computer’s turn too, and marks the game', async () => {
    const element = await game('', '');
    await playTurns(element, 1);
    expect(element.undo()).to.equal(true);
    expect(element.state).to.deep.include({ phase: 'roll2', cards: [{}, {}], assisted: true });
  });

  it('is gone with allow-undo off', async () => {
    const element = await game('allow-undo="false"', '');
    await playTurns(element, 1);
    expect([element.undo(), button(element, 'Undo')]).to.eql([false, undefined]);
  });

  it('says what it takes back, before and after, and once what assisted means', async () => {
    const element = await game('', '');
    await playTurns(element, 2);
    element.roll();
    await element.updateComplete;
    expect(button(element, 'Undo').title).to.equal('Takes back Twos and the 2 turns after it.');
    await press(element, 'Undo');
    expect(await shown(element, 'status')).to.equal('Took back Twos and the 2 turns after it.');
    expect(await shown(element, 'aside')).to.contain('sets no best total');

    const reloaded = await reload(element);
    await press(reloaded, 'Undo');
    expect([reloaded.state.round, part(reloaded, 'aside')]).to.eql([1, undefined]);
  });
});
