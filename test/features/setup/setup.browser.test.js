import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { RULE_SPECS } from '../../../dist/core/rules/specs.js';
import {
  all,
  button,
  choose,
  dice,
  focused,
  game,
  namesOf,
  pad,
  part,
  playTurns,
  press,
  reload,
  shown,
  textOf,
  withMethod,
} from '../../support/browser/elements.js';

const field = (element, name) => all(element, `[name=${name}]`)[0];

async function startWith(element, ...names) {
  if (!part(element, 'panel').open) await press(element, 'New game');
  names.forEach((name, seat) => choose(all(element, 'input')[seat], name));
  await press(element, 'Start');
}

describe('names in setup', () => {
  it('go to the next on Enter, and start nothing', async () => {
    const element = await pad('setup');
    const [first, second] = all(element, 'input');
    first.focus();
    first.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true }));
    expect(focused() === first).to.equal(true);
    await sendKeys({ press: 'Enter' });
    expect(focused() === second).to.equal(true);
    await sendKeys({ press: 'Enter' });
    expect([textOf(focused()), part(element, 'panel').open]).to.eql(['Start', true]);
  });

  it('are offered again, on the pad too', async () => {
    await startWith(await game('setup'), 'Lu');
    const element = await pad('setup');
    await press(element, 'Lu');
    expect(button(element, 'Lu')).to.equal(undefined);
    await press(element, 'Start');
    expect(namesOf(element)).to.eql(['Lu', '']);
  });

  it('are pointed out when two are the same', async () => {
    const element = await pad('setup players="Ana, Beto"');
    expect(await shown(element, 'panel')).not.to.contain('Two players');
    choose(all(element, 'input')[1], ' aná');
    expect(await shown(element, 'panel')).to.contain('Two players are called Ana');
  });

  it('roll for who starts, again after a tie, and keep their order', async () => {
    const element = await pad('setup players="Ana, Beto, Caro"');
    const draws = [1, 5, 5, 2, 3];
    const draw = (array) => array.fill(draws.shift());
    await withMethod(Crypto.prototype, 'getRandomValues', draw, () => press(element, 'Roll for who starts'));
    expect(await shown(element, 'panel')).to.contain('Caro rolled highest, a 4, and starts.');
    await press(element, 'Start');
    expect(namesOf(element)).to.eql(['Caro', 'Ana', 'Beto']);
  });
});

describe('a table with an unfinished game', () => {
  async function backAtLusTable() {
    const element = await game('setup opponent="none"', '');
    await startWith(element, 'Lu');
    await playTurns(element, 2);
    await startWith(element, 'Zoe');
    await press(element, 'New game');
    choose(all(element, 'input')[0], 'Lu');
    return element;
  }

  it('gets a new game from Start, which says so', async () => {
    const element = await backAtLusTable();
    expect(await shown(element, 'panel')).to.contain('Starting a new one replaces it');
    await press(element, 'Start');
    expect([namesOf(element), element.state.round]).to.eql([['Lu'], 1]);
  });

  it('offers that game by name', async () => {
    const element = await backAtLusTable();
    await press(element, 'Go on with the game of Lu');
    expect((await reload(element)).state).to.deep.include({ round: 3, seats: [{ name: 'Lu', level: null }] });
  });

  it('keeps a renamed table through a new game and a reload', async () => {
    const element = await game('setup opponent="none"', '');
    await startWith(element, 'Lu');
    element.rename(0, 'Lucía');
    await startWith(element);
    await playTurns(element, 1);
    expect((await reload(element)).state).to.eql(element.state);
  });
});

describe('the rule editor', () => {
  it('describes the preset that is chosen', async () => {
    const element = await game('setup');
    choose(all(element, 'select').at(-1), 'family');
    expect(await shown(element, 'panel')).to.contain('No Doble: ten boxes');
  });

  it('has a labelled control for every rule', async () => {
    const element = await game('setup');
    choose(all(element, 'select').at(-1), 'family');
    await press(element, 'Change single rules');
    expect(all(element, ':is(input, select)[name]').map(({ name }) => name)).to.have.members(
      Object.values(RULE_SPECS).map(({ attribute }) => attribute),
    );
    await expect(element).to.be.accessible();
  });

  it('gives rules that outlast a reload, and that the help follows', async () => {
    const element = await game('setup');
    choose(all(element, 'select').at(-1), 'family');
    await press(element, 'Change single rules');
    choose(field(element, 'full-points'), '33');
    choose(field(element, 'straights'), 'natural');
    field(element, 'chance').click();
    await press(element, 'Start');
    const reloaded = dice(await reload(element));
    expect(reloaded.state.rules).to.include({
      doble: false,
      fullPoints: 33,
      straights: 'natural',
      chance: true,
    });
    await press(reloaded, 'How to play');
    expect(await shown(reloaded, 'panel')).to.match(/33 ?38 servida.*Chance/);
  });

  it('marks a number out of range with the range, and keeps the other choices', async () => {
    const element = await pad('setup');
    await press(element, 'Change single rules');
    choose(field(element, 'full-points'), '33');
    choose(field(element, 'poker-points'), '900');
    await press(element, 'Start');
    expect(await shown(element, 'panel')).to.contain('Use a whole number from 1 to 500.');
    expect([focused().name, focused().value, focused().ariaInvalid]).to.eql(['poker-points', '900', 'true']);
    choose(field(element, 'poker-points'), '90');
    await press(element, 'Start');
    expect(element.state.rules).to.include({ fullPoints: 33, pokerPoints: 90 });
  });
});

describe('setup', () => {
  it('lets visitors choose the table, and remembers it', async () => {
    const element = await game('setup');
    await press(element, 'Add a player');
    choose(all(element, 'input')[0], 'Lu ');
    choose(all(element, 'input')[2], 'Tito');
    choose(all(element, 'select')[2], 'champion');
    choose(all(element, 'select')[3], 'family');
    await press(element, 'Remove player 2');
    await press(element, 'Start');
    for (const table of [element, await reload(element)]) {
      expect(table.state.seats).to.eql([
        { name: 'Lu', level: null },
        { name: 'Tito', level: 'champion' },
      ]);
      expect(table.state.rules.doble).to.equal(false);
      expect(part(table, 'panel').open).to.equal(false);
    }
  });

  it('keeps the page’s house rules on offer', async () => {
    const element = await game('setup full-points="31"');
    expect(all(element, 'select').at(-1).selectedOptions[0].text).to.equal('House rules');
    await press(element, 'Start');
    expect(element.state.rules.fullPoints).to.equal(31);
  });
});
