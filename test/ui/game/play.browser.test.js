import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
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
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';
import { faces } from '../../support/games.js';

/** The delay of every timer set while `work` runs. */
async function delaysDuring(work) {
  const delays = [];
  const { setTimeout } = window;
  window.setTimeout = (callback, delay) => (delays.push(delay), setTimeout(callback, delay));
  await work().finally(() => (window.setTimeout = setTimeout));
  return delays;
}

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
      await element.updateComplete;
      const pauses = await delaysDuring(async () => {
        await activate(part(element, 'box-ones'));
        await until(() => 'ones' in element.state.cards[0] && element.state.roll + element.state.round > 1);
      });
      // One pause before its first roll, and another after it.
      expect(pauses.filter((delay) => delay === 1500)).to.have.length.of.at.least(2);
    });
  }

  it('skip the computer’s pauses', async () => {
    const element = await game('pace="slow"', '');
    element.roll();
    element.score('ones');
    await aTimeout(50);
    expect(element.state).to.include({ phase: 'opponent', roll: 0 });
    expect(await shown(element, 'status')).to.contain('Chola is playing');
    const pauses = await delaysDuring(async () => {
      await press(element, 'status');
      await personsTurn(element);
    });
    expect(pauses).not.to.contain(1500);
  });
});

describe('the card', () => {
  it('shows each open box’s offer, with the served ones marked', async () => {
    const element = await game('', '44422 44422');
    element.roll();
    expect([await shown(element, 'box-fours'), await shown(element, 'box-full')]).to.eql(['12', '35']);
    expect(all(element, '[part~=box]')).to.have.length(11);
    expect(all(element, '[part~=servida]')).to.eql([part(element, 'box-full')]);
    element.roll();
    expect(await shown(element, 'box-full')).to.equal('30');
    expect(all(element, '[part~=servida]')).to.eql([]);
  });

  it('explains an Escalera that looks like a bug', async () => {
    const element = await game('', '13456');
    element.roll();
    expect(await shown(element, 'status')).to.contain('3-4-5-6-1 is an Escalera at this table');
    expect(part(element, 'box-escalera').title).to.contain('3-4-5-6-1');
  });
});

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
});

describe('methods and events', () => {
  it('tell a turn of each side in order', async () => {
    const element = await game('', '44412 4422 23456');
    const heard = listen(element.parentElement, ['start', 'roll', 'hold', 'score']);
    const held = [true, false, false, false, false];
    const none = Array(5).fill(false);
    element.roll();
    element.hold(0);
    element.roll();
    element.score('full');
    await personsTurn(element);
    expect(heard).to.eql([
      ['start', null],
      ['roll', { seat: 0, roll: 1, dice: faces('44412'), held: none }],
      ['hold', { seat: 0, held }],
      ['roll', { seat: 0, roll: 2, dice: faces('44422'), held }],
      ['score', { seat: 0, box: 'full', points: 30, servida: false }],
      ['roll', { seat: 1, roll: 1, dice: faces('23456'), held: none }],
      ['score', { seat: 1, box: 'escalera', points: 25, servida: true }],
    ]);
  });

  it('return false and change nothing when not allowed', async () => {
    const element = await game('pace="slow"', '');
    element.roll();
    element.score('ones');
    const [before, heard] = [element.state, listen(element)];
    expect([element.roll(), element.hold(0), element.score('twos'), element.score()]).to.eql([
      false,
      false,
      false,
      false,
    ]);
    expect([element.state, heard]).to.eql([before, []]);
  });

  it('hand out copies', async () => {
    const element = await game('', '');
    element.addEventListener('generala-roll', ({ detail }) => detail.dice.fill(6));
    element.roll();
    element.state.dice.fill(6);
    element.save().turns[0].throws[0].dice.fill(6);
    expect(element.state.dice).to.eql(faces('12346'));
  });

  it('let a listener play', async () => {
    const element = await game('opponent="none"', '');
    element.addEventListener('generala-roll', () => element.score(firstOpenBox(element.state)));
    const heard = listen(element, ['roll', 'score']);
    element.roll();
    expect(heard.map(([kind]) => kind)).to.eql(['roll', 'score']);
    expect(element.state.round).to.equal(2);
  });

  it('wait for a press when a computer sits first', async () => {
    const element = await game('players="Tito:easy, Ana"', '');
    await aTimeout(50);
    expect(element.state).to.include({ phase: 'waiting', roll: 0 });
    await press(element, 'roll');
    await personsTurn(element);
    expect(element.state).to.include({ phase: 'roll1', seat: 1 });
  });

  for (const [name, rollDie, cause] of [
    ['throws', () => JSON.parse('{'), /rollDie failed/],
    ['returns 7', () => 7, /rollDie must be a whole number from 1 to 6, not 7/],
  ]) {
    it(`spend no roll when rollDie ${name}, for a person or a computer`, async () => {
      const element = await game();
      const [before, errors] = [element.state, listen(element, ['error'])];
      element.rollDie = rollDie;
      expect([element.roll(), element.state]).to.eql([false, before]);
      expect(errors[0][1].message).to.match(cause);

      dice(element).roll();
      element.rollDie = rollDie;
      element.score('ones');
      await until(() => errors.length === 2);
      expect(element.state).to.include({ phase: 'opponent', roll: 0 });
      await personsTurn(dice(element));
      expect(element.state.round).to.equal(2);
    });
  }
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
