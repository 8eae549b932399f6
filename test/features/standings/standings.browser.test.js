import { expect } from '@open-wc/testing';
import {
  all,
  button,
  game,
  pad,
  part,
  playTurns,
  press,
  shown,
  textOf,
} from '../../support/browser/elements.js';

describe('many seats on a phone', () => {
  it('have their standings a press away', async () => {
    const played = await game('players="Ana, Beto, Caro"', '12346 11146');
    await playTurns(played, 2);
    await press(played, 'button-sheet');
    expect(await shown(played, 'ranking')).to.equal('1. Beto 3 2. Ana 1 3. Caro 0');
    await expect(played).to.be.accessible();
  });

  it('have the whole sheet a press away, where a pad’s entries can be corrected', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    element.write(2, 'fours', 8);
    for (const name of ['button-sheet', 'Caro, Fours, 8', '12', 'Players']) await press(element, name);
    expect([element.state.totals, textOf(all(element, 'h2')[0])]).to.eql([[0, 0, 12], 'Players']);
    await expect(element).to.be.accessible();
    expect([button(element, 'Move player 1 up').disabled, part(element, 'panel').open]).to.eql([true, true]);
  });
});
