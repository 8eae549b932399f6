import { expect } from '@open-wc/testing';
import {
  afterResult,
  button,
  fillPad,
  pad,
  press,
  shown,
  withMethod,
} from '../../support/browser/elements.js';

describe('the end of a game on the pad', () => {
  it('ranks everyone', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    expect(await shown(element, 'ranking')).to.equal('1. Beto 18 2. Ana 6 2. Caro 6');
  });

  it('ignores a press on Rematch that comes at once', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    await element.updateComplete;
    button(element, 'Rematch').click();
    expect(element.state.result).not.to.equal(null);
  });

  it('has nothing for axe to find', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    await element.updateComplete;
    await expect(element).to.be.accessible();
  });

  it('leads to a rematch, which passes the first turn on and keeps a tally', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 6]);
    await element.updateComplete;
    await afterResult();
    await press(element, 'Rematch');
    expect(await shown(element, 'status')).to.equal('Beto’s turn. Wins so far: Beto 1.');
    element.winInstantly(2);
    expect(await shown(element, 'tally')).to.equal('Wins so far: Beto 1 and Ana 1.');
    element.newGame();
    expect(element.state.seats.map(({ name }) => name)).to.eql(['Beto', 'Caro', 'Ana']);
  });

  it('lists the wins of namesakes once', async () => {
    const element = await pad('players="Juan, Juan, Ana"');
    element.winInstantly(1);
    expect(await shown(element, 'tally')).to.equal('Wins so far: Juan 1.');
  });

  it('starts the tally afresh after a long break', async () => {
    const element = await pad('players="Ana, Beto"');
    element.winInstantly(0);
    const { now } = Date;
    const later = () => now() + 20 * 3_600_000;
    const status = await withMethod(Date, 'now', later, async () => {
      element.newGame();
      return shown(element, 'status');
    });
    expect(status).to.equal('Ana’s turn. Press a box to write it.');
  });
});
