import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  afterResult,
  all,
  button,
  dice,
  game,
  pad,
  part,
  personsTurn,
  playTurns,
  press,
  reload,
  shown,
  until,
} from '../../support/browser/elements.js';

/** A finger: it presses whatever lies at the place where `target` was when the finger chose it. */
function fingerOn(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const [clientX, clientY] = [left + width / 2, top + height / 2];
  const deepest = (root) => {
    const found = root.elementFromPoint(clientX, clientY);
    const inside = found?.shadowRoot && found.shadowRoot !== root && deepest(found.shadowRoot);
    return inside || found;
  };
  return () =>
    deepest(document).dispatchEvent(
      new MouseEvent('click', { clientX, clientY, detail: 1, bubbles: true, composed: true }),
    );
}

/** Runs `work` with the page's clock in the test's hands, so that a slow machine cannot make a tap late. */
async function withClock(work) {
  let now = performance.now();
  const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { ...timeStamp, get: () => now });
  try {
    await work((milliseconds) => (now += milliseconds));
  } finally {
    delete performance.now;
    Object.defineProperty(Event.prototype, 'timeStamp', timeStamp);
  }
}

async function tapTwice(element, target, gap, between) {
  await element.updateComplete;
  const tap = fingerOn(target());
  await withClock(async (wait) => {
    tap();
    await between?.();
    await element.updateComplete;
    wait(gap);
    tap();
  });
}

for (const gap of [100, 350, 600]) {
  describe(`a second tap after ${gap} ms`, () => {
    it('on Roll or the cup spends no second roll', async () => {
      for (const name of ['roll', 'cup']) {
        const element = await game('pace="normal" persist="off"', '');
        await tapTwice(element, () => part(element, name), gap);
        expect(element.state.roll, name).to.equal(1);
        element.remove();
      }
    });

    it('on a die lets it go only if it is no bounce', async () => {
      const element = await game('persist="off"', '12346');
      element.roll();
      await tapTwice(element, () => part(element, 'die'), gap);
      expect(element.state.held[0]).to.equal(gap === 100);
    });

    it('on Skip does not roll', async () => {
      const element = await game('pace="normal"', '');
      element.roll();
      element.score('ones');
      await tapTwice(
        element,
        () => part(element, 'roll'),
        gap,
        () => personsTurn(element),
      );
      expect(element.state).to.include({ phase: 'roll1', round: 2 });
    });

    it('on a zero does not answer its own question', async () => {
      const element = await game('pace="normal"', '');
      element.roll();
      await tapTwice(element, () => part(element, 'box-full'), gap);
      expect(element.state.cards[0]).to.eql({});
    });

    it('on Undo takes back one box', async () => {
      const element = await game('pace="normal" opponent="none"', '');
      await playTurns(element, 2);
      await tapTwice(element, () => button(element, 'Undo'), gap);
      expect(element.state.cards).to.eql([{ ones: 1 }]);
    });

    it('on a box of the pad picks no value', async () => {
      const element = await pad();
      await tapTwice(element, () => part(element, 'box-sixes'), gap);
      expect([element.state.cards, part(element, 'panel').open]).to.eql([[{}, {}], true]);
    });
  });
}

describe('a deliberate player', () => {
  for (const [pace, gap] of Object.entries({ normal: 660, fast: 350, instant: 290 })) {
    it(`rolls again after ${gap} ms at the ${pace} pace`, async () => {
      const element = await game(`pace="${pace}"`, '');
      await tapTwice(element, () => part(element, 'roll'), gap);
      expect(element.state.roll).to.equal(2);
    });
  }

  it('is offered the boxes when the dice have landed, and a script at once', async () => {
    const element = await game('pace="slow"', '44422 44422');
    await press(element, 'roll');
    expect([part(element, 'box-full').disabled, await shown(element, 'box-full')]).to.eql([true, '']);
    await until(() => !part(element, 'box-full').disabled);
    expect(await shown(element, 'box-full')).to.equal('35');
    await press(element, 'roll');
    expect(element.score('full')).to.equal(true);
  });
});

describe('the result', () => {
  it('is safe from Play again for a second, and then the keyboard starts the next game', async () => {
    const element = await game('', '44444');
    part(element, 'roll').focus();
    await withClock(async (wait) => {
      await press(element, 'roll');
      wait(990);
      button(element, 'Play again').click();
    });
    expect(element.state.phase).to.equal('instantWin');
    await afterResult();
    await sendKeys({ press: 'Enter' });
    expect(element.state.phase).to.equal('roll1');
  });
});

describe('undo', () => {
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

describe('the speed', () => {
  it('is the visitor’s to choose, and kept, unless the page wants none', async () => {
    const element = await game('pace="slow"');
    await press(element, 'Speed: slow');
    await press(element, 'Speed: normal');
    const reloaded = dice(await reload(element));
    expect([button(reloaded, 'Speed: fast') !== undefined, reloaded.pace]).to.eql([true, 'slow']);
    reloaded.roll();
    expect(part(reloaded, 'cup').firstElementChild.getAnimations()[0].effect.getTiming().duration).to.equal(
      340,
    );
    reloaded.pace = 'instant';
    await reloaded.updateComplete;
    expect(all(reloaded, '[part~=button-speed]')).to.eql([]);
  });
});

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
    expect(await shown(element, 'panel')).to.match(/Press a die to keep it.*Hint: the best move/);
  });
});
