import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  afterGuard,
  afterResult,
  all,
  button,
  click,
  game,
  landed,
  pad,
  part,
  personsTurn,
  playTurns,
  press,
  shown,
  SLOW_PAUSE_MS,
  until,
  withClock,
  withEndlessPauses,
  withMethod,
} from '../../support/browser/elements.js';
import { faces } from '../../support/games.js';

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

/** The delay of every timer set while `work` runs. */
async function delaysDuring(work) {
  const delays = [];
  const { setTimeout } = window;
  const noteDelay = (callback, delay) => (delays.push(delay), setTimeout(callback, delay));
  await withMethod(window, 'setTimeout', noteDelay, work);
  return delays;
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

    it('on Roll spends no second roll at the fast pace, though the dice have landed', async () => {
      const element = await game('pace="fast"', '');
      await tapTwice(
        element,
        () => part(element, 'roll'),
        gap,
        () => landed(element),
      );
      expect(element.state.roll).to.equal(1);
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
      await landed(element);
      await tapTwice(element, () => part(element, 'box-full'), gap);
      expect(element.state.cards[0]).to.eql({});
      expect(await shown(element, 'status')).to.contain('Press again');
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
  for (const [pace, gap] of Object.entries({ normal: 950, fast: 710, instant: 290 })) {
    it(`rolls again after ${gap} ms at the ${pace} pace`, async () => {
      const element = await game(`pace="${pace}"`, '');
      await tapTwice(
        element,
        () => part(element, 'roll'),
        gap,
        () => landed(element),
      );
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

describe('presses', () => {
  it('on a die hold or release it, and never roll it', async () => {
    const element = await game('', '12346');
    await press(element, 'die');
    expect(element.state.roll).to.equal(0);
    element.roll();
    await press(element, 'die');
    expect(all(element, '[part~=held]')).to.have.length(1);
    part(element, 'die').click();
    expect(element.state).to.deep.include({ roll: 1, dice: faces('12346'), held: Array(5).fill(false) });
  });

  it('on Roll count once when doubled, and never hold a script back', async () => {
    const element = await game('', '');
    part(element, 'roll').click();
    part(element, 'roll').click();
    expect(element.state.roll).to.equal(1);
    expect(element.roll()).to.equal(true);
    await afterGuard();
    part(element, 'roll').click();
    expect(element.state.roll).to.equal(3);
  });

  it('on Roll do not zoom the page when doubled', async () => {
    const element = await game();
    expect(getComputedStyle(part(element, 'roll')).touchAction).to.equal('manipulation');
  });

  it('spend no roll with all five held, and the status says why', async () => {
    const element = await game('', '');
    element.roll();
    for (const die of [0, 1, 2, 3, 4]) element.hold(die);
    await press(element, 'roll');
    expect(element.state.roll).to.equal(1);
    expect(await shown(element, 'status')).to.contain('All five dice are kept');
  });

  it('on a zero ask once more while rolls are left, and only then', async () => {
    const element = await game('opponent="none"', '');
    element.roll();
    await press(element, 'box-full');
    expect(element.state.cards).to.eql([{}]);
    expect(await shown(element, 'status')).to.contain('Press again to scratch Full');
    await press(element, 'box-full');
    while (element.roll());
    await press(element, 'box-poker');
    expect(element.state.cards).to.eql([{ full: 0, poker: 0 }]);
  });

  it('on Roll ask once more before a Generala is thrown away', async () => {
    const element = await game('', '12346 66666');
    element.roll();
    element.roll();
    await press(element, 'roll');
    expect([element.state.roll, await shown(element, 'status')]).to.eql([
      2,
      'That would throw five alike away. Press again to roll.',
    ]);
    await press(element, 'roll');
    expect(element.state.roll).to.equal(3);
  });

  it('on New game say that the day’s try goes too, but not in practice', async () => {
    const element = await game('daily');
    for (const isWarned of [true, false]) {
      element.roll();
      await press(element, 'button-new-game');
      expect((await shown(element, 'panel')).includes('forfeits the day')).to.equal(isWarned);
      await press(element, 'button-confirm');
    }
  });

  it('on New game ask first in mid-game', async () => {
    const element = await game('', '');
    element.roll();
    await press(element, 'New game');
    await press(element, 'Cancel');
    expect(element.state.roll).to.equal(1);
    await press(element, 'New game');
    await press(element, 'New game');
    expect(element.state.roll).to.equal(0);
  });

  for (const [device, activate] of Object.entries({
    pointer: click,
    keyboard: (box) => (box.focus(), sendKeys({ press: 'Enter' })),
  })) {
    it(`on a box by real ${device} leave the computer its pauses`, async () => {
      const element = await game('pace="slow"', '');
      element.roll();
      await landed(element);
      const pauses = await delaysDuring(async () => {
        await activate(part(element, 'box-ones'));
        await until(() => 'ones' in element.state.cards[0] && element.state.roll + element.state.round > 1);
      });
      // One pause before its first roll, and another after it.
      expect(pauses.filter((delay) => delay === SLOW_PAUSE_MS)).to.have.length.of.at.least(2);
    });
  }

  it('skip the computer’s pauses', async () => {
    const element = await game('pace="slow"', '');
    element.roll();
    await withEndlessPauses(() => (element.score('ones'), aTimeout(50)));
    expect(element.state).to.include({ phase: 'opponent', roll: 0 });
    expect(await shown(element, 'status')).to.contain('Chola is playing');
    const pauses = await delaysDuring(async () => {
      await press(element, 'status');
      await personsTurn(element);
    });
    expect(pauses).not.to.contain(SLOW_PAUSE_MS);
  });
});
