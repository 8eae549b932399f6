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
  texts,
} from '../../support/browser/elements.js';
import { drawn, isInView, knownNamesIn, namesInFields, openPanel } from '../../support/browser/panels.js';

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

  it('give a new seat a free default, and point out a typed one that is taken', async () => {
    const element = await pad('setup players="Player 1, Player 2, Player 3"');
    for (const name of ['Remove player 2', 'Add a player']) await press(element, name);
    expect(namesInFields(element)).to.eql(['Player 1', 'Player 3', 'Player 2']);
    choose(all(element, 'input')[2], '');
    expect(await shown(element, 'panel')).to.contain('Two players are called Player 3');
  });

  it('offer each person once, and no default', async () => {
    await startWith(await pad('setup storage-key="k" players="a, b, c"'), 'Beto', 'beto', 'Player 7');
    expect(knownNamesIn(await game('setup storage-key="k"'))).to.eql(['Beto']);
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

  it('is kept when its seats have changed, and is found by its people as they are now', async () => {
    const element = await pad('setup players="Ana, Beto"');
    await press(element, 'Start');
    element.write(1, 'full', 30);
    element.rename(0, 'Anita');
    const fillIn = async (name) => {
      await openPanel(element, 'setup');
      choose(all(element, 'input')[0], name);
      await drawn(element);
    };
    await fillIn('Anita');
    expect(await shown(element, 'panel')).to.contain('will be lost');
    await fillIn('Zoe');
    expect(await shown(element, 'panel'))
      .to.contain('is kept')
      .and.not.contain('will be lost');
    await press(element, 'Start');
    await fillIn('Anita');
    await press(element, 'Go on with the game of Anita and Beto');
    const reloaded = await reload(element);
    expect([namesOf(reloaded), reloaded.state.totals]).to.eql([
      ['Anita', 'Beto'],
      [0, 30],
    ]);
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

  it('offers the rules of the Doble only with its box, and keeps their values', async () => {
    const element = await game('setup rules="high-stakes"');
    await press(element, 'Change single rules');
    field(element, 'doble').click();
    await drawn(element);
    expect(all(element, '[name^=doble-]').length).to.equal(0);
    field(element, 'doble').click();
    await drawn(element);
    expect(field(element, 'doble-points').value).to.equal('120');
  });

  it('does not fold away a number out of range', async () => {
    const element = await game('setup');
    await press(element, 'Change single rules');
    for (const text of ['1', '12', '120', '1200']) choose(field(element, 'doble-points'), text);
    for (const name of ['Change single rules', 'Start']) {
      await press(element, name);
      expect([focused().name, focused().value]).to.eql(['doble-points', '1200']);
      expect(isInView(all(element, '#range-doblePoints')[0])).to.equal(true);
    }
    field(element, 'doble').click();
    await press(element, 'Start');
    expect(element.state.rules).to.include({ doble: false, doblePoints: 100 });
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

describe('house rules', () => {
  const list = (element) => all(element, 'select[aria-labelledby=rules]')[0];
  const pick = (element, text) =>
    choose(list(element), [...list(element).options].find((it) => it.text === text).value);

  async function startUnder(element, preset, fullPoints) {
    await openPanel(element, 'setup');
    choose(list(element), preset);
    if (fullPoints) {
      await press(element, 'Change single rules');
      choose(field(element, 'full-points'), fullPoints);
    }
    await press(element, 'Start');
  }

  it('are offered after a game under a preset, and after a reload', async () => {
    const first = await game('setup');
    await startUnder(first, 'argentine', '33');
    await startUnder(first, 'family');
    const element = await reload(first);
    await openPanel(element, 'setup');
    pick(element, 'House rules');
    expect(await shown(element, 'panel')).to.contain('Full points: 33');
    await press(element, 'Start');
    expect(element.state.rules).to.include({ fullPoints: 33, doble: true });
  });

  it('are told apart, and are found in the history when their table is gone', async () => {
    const element = dice(await game('setup opponent="none"'), '44444');
    await startUnder(element, 'argentine', '33');
    element.roll();
    for (const key of Object.keys(localStorage))
      if (key.startsWith('generala::game:')) localStorage.removeItem(key);
    await startUnder(element, 'family', '35');
    await openPanel(element, 'setup');
    expect(texts(list(element), 'option').slice(0, 3)).to.eql([
      'House rules (Full points: 35; Doble Generala box: no)',
      'House rules (Full points: 33)',
      'Argentine',
    ]);
  });

  it('that were only just made outlast a look at a preset', async () => {
    const element = await game('setup');
    await press(element, 'Change single rules');
    choose(field(element, 'full-points'), '33');
    await drawn(element);
    choose(list(element), 'family');
    await drawn(element);
    pick(element, 'House rules');
    await press(element, 'Start');
    expect(element.state.rules.fullPoints).to.equal(33);
  });
});

describe('switching Doble off', () => {
  it('forgets its points, so that the rules are the preset’s', async () => {
    const element = await game('setup');
    await press(element, 'button-single-rules');
    choose(all(element, 'input[name=doble-points]')[0], '120');
    await element.updateComplete;
    all(element, 'input[name=doble]')[0].click();
    await press(element, 'Start');
    expect(element.state.rules).to.include({ doble: false, doblePoints: 100 });
  });
});
