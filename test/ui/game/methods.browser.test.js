import { aTimeout, expect } from '@open-wc/testing';
import {
  dice,
  firstOpenBox,
  game,
  listen,
  pad,
  part,
  personsTurn,
  playTurns,
  press,
  until,
  withEndlessPauses,
} from '../../support/browser/elements.js';
import { faces } from '../../support/games.js';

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

  it('ignores the second half of a double tap', async () => {
    const element = await game('', '');
    expect([element.press('roll'), element.press('roll'), element.state.roll]).to.eql([true, false, 1]);
  });

  it('repeats what is meant to be repeated', async () => {
    const element = await game('', '');
    element.pace = 'normal';
    expect([element.press('speed'), element.press('speed')]).to.eql([true, true]);
  });

  it('does nothing that is not possible', async () => {
    const element = await game('', '');
    element.roll();
    expect([element.press('play-again'), element.state.roll]).to.eql([false, 1]);
  });
});

describe('skip', () => {
  it('ends the computer’s pauses, and is false in a person’s turn', () =>
    withEndlessPauses(async () => {
      const element = await game('pace="slow"', '');
      expect(element.skip()).to.equal(false);
      element.roll();
      element.score('ones');
      expect(element.skip()).to.equal(true);
      await personsTurn(element);
      expect(element.state.round).to.equal(2);
    }));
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
