import { expect } from '@open-wc/testing';
import {
  all,
  game,
  listen,
  pad,
  part,
  playTurns,
  press,
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';

describe('panels', () => {
  it('each keep their own place, and the log opens at the latest turn', async () => {
    const element = await game('', '');
    await playTurns(element, 8);
    const [body] = all(element, 'dialog .body');
    await press(element, 'How to play');
    body.scrollTop = 120;
    await press(element, 'Close');
    await press(element, 'Log');
    expect(body.scrollTop)
      .to.be.above(300)
      .and.closeTo(body.scrollHeight - body.clientHeight, 2);
    await press(element, 'Close');
    await press(element, 'How to play');
    expect(body.scrollTop).to.be.closeTo(120, 1);
  });
});

describe('showPanel and closePanel', () => {
  for (const [kind, make] of Object.entries({ game, pad })) {
    it(`open and close a panel of the ${kind}, with the events`, async () => {
      const element = await make();
      const heard = listen(element, ['panel']);
      expect(element.showPanel('help')).to.equal(true);
      expect(await shown(element, 'panel')).to.contain('Cubilete');
      element.closePanel();
      await element.updateComplete;
      expect(heard.map(([, { panel }]) => panel)).to.eql(['help', null]);
    });

    it(`refuse a panel that the ${kind} has not got now`, async () => {
      const element = await make();
      const names = ['review', 'setup', 'abandon', 'room', 'share', 'entry', 'roll', 'nothing'];
      expect(names.filter((name) => element.showPanel(name))).to.eql([]);
    });
  }

  it('open the review of a finished game', async () => {
    const element = await game('opponent="none"', '');
    await playTurns(element);
    element.showPanel('review');
    await element.updateComplete;
    await until(() => textOf(part(element, 'panel')).includes('Your play'));
  });
});
