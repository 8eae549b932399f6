import { expect } from '@open-wc/testing';
import {
  boxOf,
  button,
  game,
  part,
  playTurns,
  press,
  reload,
  shown,
} from '../../support/browser/elements.js';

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

  it('asks before it throws rolls away, and says what goes', async () => {
    const element = await game('opponent="none"', '');
    await playTurns(element, 1);
    element.roll();
    element.roll();
    const before = element.state;
    await press(element, 'Undo');
    expect(await shown(element, 'panel')).to.contain(
      'Takes back Ones and the turn after it. You have seen later dice, so this game will set no best total.',
    );
    await press(element, 'Cancel');
    expect(element.state).to.eql(before);
  });

  it('drops its question when another box is written meanwhile', async () => {
    const element = await game('opponent="none"', '');
    await playTurns(element, 1);
    element.roll();
    await press(element, 'Undo');
    element.score('sixes');
    await element.updateComplete;
    expect(part(element, 'panel').open).to.equal(false);
  });

  it('says that the game is assisted without covering the card or the menu', async () => {
    const element = await game('lang="es"', '', 320);
    await playTurns(element, 1);
    element.undo();
    await element.updateComplete;
    const [aside, card, menu] = ['aside', 'scorecard', 'button-menu'].map((name) =>
      boxOf(part(element, name)),
    );
    expect(aside.bottom).to.be.at.most(card.top);
    expect(aside.right).to.be.at.most(menu.left);
  });

  it('says what it takes back, before and after, and once what assisted means', async () => {
    const element = await game('', '');
    await playTurns(element, 2);
    element.roll();
    await element.updateComplete;
    expect(button(element, 'Undo').title).to.equal('Takes back Twos and the 2 turns after it.');
    await press(element, 'Undo');
    await press(element, 'button-confirm');
    expect(await shown(element, 'status')).to.equal('Took back Twos and the 2 turns after it.');
    expect(await shown(element, 'aside')).to.contain('sets no best total');

    const reloaded = await reload(element);
    await press(reloaded, 'Undo');
    expect(await shown(reloaded, 'panel')).not.to.contain('best total');
    await press(reloaded, 'button-confirm');
    expect([reloaded.state.round, part(reloaded, 'aside')]).to.eql([1, undefined]);
  });
});
