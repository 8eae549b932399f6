import { expect } from '@open-wc/testing';
import {
  afterGuard,
  afterResult,
  all,
  button,
  click,
  dice,
  firstOpenBox,
  game,
  listen,
  part,
  personsTurn,
  playTurns,
  press,
  reload,
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';

describe('a whole game by real clicks', () => {
  for (const width of [360, 760]) {
    it(`ends with a result and another game one press away, ${width} px wide`, async () => {
      const element = await game('seed="clicks"', undefined, width);
      const ends = listen(element, ['end']);
      while (!element.state.result) {
        await click(part(element, 'roll'));
        await until(() => element.state.roll === 1);
        await click(part(element, 'die'));
        await until(() => element.state.held[0]);
        const box = firstOpenBox(element.state);
        await click(part(element, `box-${box}`));
        if (element.state.cards[0][box] === undefined)
          await afterGuard().then(() => click(part(element, `box-${box}`)));
        await personsTurn(element);
        await element.updateComplete;
      }
      const { totals, phase } = element.state;
      expect(phase).to.equal('finished');
      expect(ends).to.eql([['end', { winners: [1], instant: false, totals }]]);
      expect(await shown(element, 'result')).to.contain(`Chola wins ${totals[1]} to ${totals[0]}`);
      await afterResult();
      await click(button(element, 'Play again'));
      expect(element.state).to.deep.include({ phase: 'roll1', totals: [0, 0] });
    });
  }
});

describe('the instant win', () => {
  it('is staged for the person', async () => {
    const element = await game('', '44444');
    await press(element, 'roll');
    expect(element.state).to.deep.include({ phase: 'instantWin', cards: [{}, {}] });
    expect(await shown(element, 'result')).to.match(/Generala servida! ?You win!/);
  });

  it('is staged for the computer', async () => {
    const element = await game('', '12346 22222');
    await playTurns(element);
    expect(element.state.result).to.eql({ winners: [1], instant: true });
    expect(await shown(element, 'result')).to.match(/Generala servida! ?Chola wins/);
  });
});

describe('the log', () => {
  it('reads back each throw, what was kept and what was written', async () => {
    const element = await game('', '12346 55512 36 22');
    await playTurns(element, 1);
    await press(element, 'Log');
    const log = part(element, 'log');
    expect(textOf(log)).to.match(/You wrote 1 in Ones.*Chola wrote 30 in Full.*kept 5-5-5/);
    expect(
      all(log, '[role=img]').map((strip) => strip.getAttribute('aria-label').replaceAll(', ', '')),
    ).to.eql(['12346', '55512', '55536', '55522']);
  });
});

describe('the speed', () => {
  it('is the visitor’s to choose, and kept, unless the page wants none', async () => {
    const element = await game('pace="slow"');
    await press(element, 'Speed: slow');
    await press(element, 'Speed: normal');
    const reloaded = dice(await reload(element));
    expect([button(reloaded, 'Speed: fast') !== undefined, reloaded.pace]).to.eql([true, 'slow']);
    reloaded.roll();
    expect(part(reloaded, 'cup').lastElementChild.getAnimations()[0].effect.getTiming().duration).to.equal(
      520,
    );
    reloaded.pace = 'instant';
    await reloaded.updateComplete;
    expect(all(reloaded, '[part~=button-speed]')).to.eql([]);
  });
});
