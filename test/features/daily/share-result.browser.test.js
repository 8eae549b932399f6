import { expect } from '@open-wc/testing';
import { game, listen, playTurns } from '../../support/browser/elements.js';

describe('shareResult', () => {
  it('shares a finished game', async () => {
    const element = await game('share opponent="none"', '');
    const heard = listen(element, ['share']);
    element.addEventListener('generala-share', (event) => event.preventDefault());
    await playTurns(element);
    expect(await element.shareResult()).to.equal(true);
    expect(heard[0][1].text).to.contain(`${element.state.totals[0]} points`);
  });

  it('is false before the end, and for a game that is not shared', async () => {
    const [shared, plain] = [await game('share'), await game('', '')];
    await playTurns(plain);
    expect([await shared.shareResult(), await plain.shareResult()]).to.eql([false, false]);
  });
});
