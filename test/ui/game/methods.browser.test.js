import { aTimeout, expect } from '@open-wc/testing';
import {
  dice,
  game,
  listen,
  pad,
  part,
  personsTurn,
  playTurns,
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';

const ACTIONS =
  'roll undo hint odds skip new-game share help log stats seats sheet review setup abandon room';

const possibleOn = (element) =>
  ACTIONS.split(' ')
    .filter((action) => element.can(action))
    .join(' ');

describe('can', () => {
  it('answers before the first roll', async () => {
    expect(possibleOn(await game())).to.equal('roll odds new-game help log stats seats sheet');
  });

  it('answers in a turn, and in the computer’s', async () => {
    const element = await game('', '');
    element.roll();
    expect(possibleOn(element)).to.equal('roll hint odds new-game help log stats seats sheet abandon');
    element.score('ones');
    expect(possibleOn(element)).to.equal('undo odds skip new-game help log stats seats sheet abandon');
  });

  it('answers at the end of a shared game', async () => {
    const element = await game('share', '');
    await playTurns(element);
    expect(possibleOn(element)).to.equal('odds new-game share help log stats seats sheet review');
  });

  it('goes by properties that were set just before', async () => {
    const element = await game('', '');
    element.roll();
    Object.assign(element, { hints: false, setup: true, server: '/rooms' });
    expect(possibleOn(element)).to.equal('roll new-game help log stats seats sheet setup abandon room');
  });

  it('is false for a name that is no action', async () => {
    const element = await game();
    expect([element.can('toString'), element.press('nothing')]).to.eql([false, false]);
  });
});

describe('press', () => {
  it('does what the button does', async () => {
    const element = await game();
    expect(element.press('odds')).to.equal(true);
    await element.updateComplete;
    expect(part(element, 'button-odds').getAttribute('aria-pressed')).to.equal('true');
  });

  it('does nothing that is not possible', async () => {
    const element = await game('', '');
    element.roll();
    expect([element.press('play-again'), element.state.roll]).to.eql([false, 1]);
  });
});

describe('hint', () => {
  it('shows the hint, gives its move and makes the game assisted', async () => {
    const element = await game('opponent="none"', '66663');
    element.roll();
    expect(await element.hint()).to.eql({ type: 'roll', keep: [6, 6, 6, 6] });
    expect(await shown(element, 'status')).to.contain('Keep 6-6-6-6');
    expect(element.state.assisted).to.equal(true);
  });

  it('gives the same move to two who ask at once, with one event', async () => {
    const element = await game('opponent="none"', '66663');
    const heard = listen(element, ['hint']);
    element.roll();
    const moves = await Promise.all([element.hint(), element.hint()]);
    await element.updateComplete;
    expect(moves).to.eql([heard[0][1].move, heard[0][1].move]);
    expect(heard).to.have.length(1);
  });

  it('is null before a roll and with hints off, and marks nothing', async () => {
    const element = await game('', '');
    expect(await element.hint()).to.equal(null);
    element.roll();
    element.hints = false;
    expect([await element.hint(), element.state.assisted]).to.eql([null, false]);
  });

  it('is null if the game moves on first', async () => {
    const element = await game('opponent="none"', '');
    element.roll();
    const hint = element.hint();
    element.roll();
    expect(await hint).to.equal(null);
  });

  it('works before the game is on a page', async () => {
    const element = dice(
      Object.assign(document.createElement('generala-game'), { opponent: 'none' }),
      '66663',
    );
    element.roll();
    expect((await element.hint()).type).to.equal('roll');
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
    await until(() => textOf(part(element, 'panel')).includes('Points given away'));
  });
});

describe('skip', () => {
  it('ends the computer’s pauses, and is false in a person’s turn', async () => {
    const element = await game('pace="slow"', '');
    expect(element.skip()).to.equal(false);
    element.roll();
    element.score('ones');
    expect(element.skip()).to.equal(true);
    const pauseIsOver = aTimeout(1400).then(() => 'still pausing');
    expect(await Promise.race([personsTurn(element), pauseIsOver])).to.equal(undefined);
  });
});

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

describe('state', () => {
  const CHANGES = { game: (element) => element.roll(), pad: (element) => element.write(0, 'full', 30) };
  for (const [kind, make] of Object.entries({ game, pad })) {
    it(`of the ${kind} is the same object until something changes`, async () => {
      const element = await make();
      const before = element.state;
      element.showPanel('help');
      await element.updateComplete;
      expect(element.state).to.equal(before);
      CHANGES[kind](element);
      expect(element.state).not.to.equal(before);
    });
  }

  it('is the same object before the first update, with the seed that is then played', () => {
    const element = Object.assign(document.createElement('generala-game'), { share: true });
    const { state } = element;
    expect(element.state).to.equal(state);
    element.roll();
    expect(element.state.seed).to.equal(state.seed);
  });

  it('is not changed by a page that sorts what it was given', async () => {
    const element = await game('', '65432');
    element.roll();
    element.state.dice.sort();
    expect(element.state.dice).to.eql([6, 5, 4, 3, 2]);
  });
});
