import { aTimeout, expect, fixture } from '@open-wc/testing';
import { createGame } from '../../../dist/engine.js';
import {
  all,
  button,
  dice,
  game,
  listen,
  pad,
  part,
  playTurns,
  press,
  reload,
  shown,
  until,
} from '../../support/browser/elements.js';

describe('a save’s size', () => {
  const corrections = (count) =>
    Array.from({ length: count }, (_, index) => ({ seat: 0, box: 'ones', points: 1 + (index % 2) }));

  it('stops a pad at 1 MB with a refusal, and what was written opens again', async () => {
    const element = await pad();
    const errors = listen(element, ['error']);
    const blank = element.save();
    const room = Math.floor(
      (1_000_000 - JSON.stringify(blank).length) / '{"seat":0,"box":"ones","points":1},'.length,
    );
    element.load({ ...blank, entries: corrections(room - 2) });
    expect([3, 4, 5].map((points) => element.write(0, 'ones', points))).to.eql([true, true, false]);
    expect(errors.map(([, { message }]) => message))
      .to.have.length(1)
      .and.match(/over 1 MB/);
    element.load(JSON.stringify(element.save()));
    expect((await reload(element)).state.cards[0]).to.eql({ ones: 4 });
  });

  for (const [property, value, limit] of [
    ['players', [{ name: 'W'.repeat(1001) }], /players: a name must be at most 1000 characters/],
    ['seed', 'W'.repeat(10_001), /a seed must be at most 10000 characters/],
  ]) {
    it(`is kept down by a limit on ${property}`, async () => {
      const element = await game();
      const [before, errors] = [element.state, listen(element, ['error'])];
      element[property] = value;
      await until(() => errors.length);
      expect(errors[0][1].message).to.match(limit);
      expect(element.state).to.eql(before);
      const options = property === 'seed' ? { seed: value } : { seats: value };
      expect(() => createGame(options)).to.throw(/must be at most/);
    });
  }
});

describe('a script that calls back from rollDie', () => {
  it('is refused, and the game stays legal', async () => {
    const element = await game('', '');
    element.roll();
    const answers = [];
    element.rollDie = () => answers.push(element.hold(0), element.roll(), element.score('ones')) && 5;
    expect([element.roll(), new Set(answers)]).to.eql([true, new Set([false])]);
    element.load(element.save());
    expect(element.state).to.deep.include({ roll: 2, dice: [5, 5, 5, 5, 5] });
  });

  it('can start a new game, which the roll does not touch', async () => {
    const element = await game('', '');
    element.roll();
    element.rollDie = () => (element.newGame(), 5);
    expect([element.roll(), element.state.roll]).to.eql([false, 0]);
  });
});

describe('a page that answers each error with a new failing rollDie', () => {
  it('hears one error, and the game waits until it is pressed', async () => {
    const element = await game('', '');
    const errors = listen(element, ['error']);
    const fail = () => (element.rollDie = () => JSON.parse(`failure ${errors.length}`));
    element.addEventListener('generala-error', fail);
    element.roll();
    fail();
    element.score('ones');
    await aTimeout(100);
    expect([errors.length, await shown(element, 'status')]).to.eql([
      1,
      'The dice could not be thrown. Try again.',
    ]);
    await press(element, 'roll');
    await aTimeout(100);
    expect(errors).to.have.length(2);
  });
});

describe('a press on a control that a script has just made out of date', () => {
  it('opens no review of a game that is gone', async () => {
    const element = await game('', '44444');
    await playTurns(element);
    element.newGame();
    button(element, 'Review').click();
    await element.updateComplete;
    expect([part(element, 'panel').open, await shown(element, 'round')]).to.eql([false, 'Round 1 of 11']);
  });

  it('asks for no hint and writes no box', async () => {
    const element = await game('', '');
    element.roll();
    await element.updateComplete;
    element.newGame();
    for (const control of [button(element, 'Hint'), part(element, 'box-full')]) control.click();
    expect([await shown(element, 'status'), element.state.assisted]).to.eql([
      'Your turn. Roll the dice.',
      false,
    ]);
  });

  it('opens no box of a seat that is gone', async () => {
    const element = await pad('players="Ana, Beto"');
    element.players = 'Ana';
    button(element, 'Beto, Ones').click();
    await element.updateComplete;
    expect(part(element, 'panel').open).to.equal(false);
  });
});

describe('the elements are plain Lit', () => {
  it('a subclass has attributes of its own beside the game’s', async () => {
    class ClubGame extends customElements.get('generala-game') {
      static properties = { clubName: { attribute: 'club-name' } };
    }
    customElements.define('club-game', ClubGame);
    const element = dice(await fixture('<club-game club-name="Tortoni" doble="no"></club-game>'));
    expect([element.clubName, element.state.rules.doble, element.roll()]).to.eql(['Tortoni', false, true]);
  });

  it('they observe no attribute that the manifest lacks', async () => {
    const { modules } = await (await fetch('/dist/custom-elements.json')).json();
    for (const { tagName, attributes } of modules[0].declarations) {
      expect(customElements.get(tagName).observedAttributes).to.have.members(
        attributes.map(({ name }) => name),
      );
    }
  });

  it('reading `state` sends nothing and stores nothing', async () => {
    const element = await game('', '');
    element.roll();
    const [stored, heard] = [{ ...localStorage }, listen(element)];
    element.rules = 'family';
    expect([element.state.roll, heard, { ...localStorage }]).to.eql([0, [], stored]);
    await element.updateComplete;
    expect(heard.map(([kind]) => kind)).to.eql(['change']);
  });

  it('every button outside the card has a part of its own', async () => {
    const element = await game('setup', '44444');
    const names = new Set();
    const collect = () => all(element, '[part~=button]').forEach(({ part }) => names.add(part[1]));
    for (const name of ['Start', 'roll', 'Your record', 'Close']) {
      collect();
      await press(element, name);
    }
    const expected =
      'log stats seats roll-for-first single-rules help sound full-screen new-game undo odds hint close remove-seat add-seat start play-again review clear-stats past-game save-record open-record';
    expect([...names]).to.have.members(expected.split(' ').map((name) => `button-${name}`));
  });
});
