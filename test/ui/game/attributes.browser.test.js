import { expect, fixture } from '@open-wc/testing';
import {
  all,
  button,
  choose,
  game,
  listen,
  part,
  playTurns,
  press,
  reload,
  shown,
  textOf,
} from '../../support/browser/elements.js';
import { faces } from '../../support/games.js';

describe('attributes', () => {
  it('are read as people type them, and one outranks the preset', async () => {
    const element = await game(
      'rules=" “Puerto_Rícan” " doble="YES" wild-ace="off" full-points=" 32 " chance straights="Ace High"',
    );
    expect(element.state.rules).to.include({
      generalaPoints: 60,
      doble: true,
      wildAce: false,
      fullPoints: 32,
      chance: true,
      straights: 'ace-high',
    });
    expect(all(element, '[part~=box]')).to.have.length(12);
    expect(await shown(element, 'round')).to.equal('Round 1 of 12');
  });

  it('exist for every rule', async () => {
    const element = await game();
    for (const [field, value] of Object.entries(element.state.rules)) {
      const other = { number: value + 1, boolean: !value, string: 'any' }[typeof value];
      element.setAttribute(field.replace(/[A-Z]/g, '-$&').toLowerCase(), other);
      expect([element[field], element.state.rules[field]], field).to.eql([other, other]);
    }
  });

  it('have properties that take the same strings', async () => {
    const element = Object.assign(await game(), {
      doble: 'false',
      pokerPoints: '41',
      opponent: 'NONE',
      hints: '0',
    });
    expect(element.state.rules).to.include({ doble: false, pokerPoints: 41 });
    expect([element.state.seats.length, element.hints]).to.eql([1, false]);
  });

  it('list seats with commas or semicolons', async () => {
    const element = await game('players=" Ana ;, Tito : Expert, :easy,"');
    expect(element.state.seats).to.eql([
      { name: 'Ana', level: null },
      { name: 'Tito', level: 'expert' },
      { name: '', level: 'easy' },
    ]);
    element.players = [{ name: 'Pérez, J: hijo', level: null }];
    expect(element.state.seats).to.eql([{ name: 'Pérez, J: hijo', level: null }]);
  });

  for (const [attribute, value, accepted] of [
    ['rules', 'yacht', 'argentine, wild-ace'],
    ['opponent', 'hard', 'easy, classic, expert, champion, none'],
    ['full-points', '9000', '1 to 500'],
    ['doble', 'maybe', 'true, on, yes'],
    ['players', 'Tito:genius', ':expert'],
    ['players', 'a,b,c,d,e,f,g,h,i,j,k,l,m', '1 to 12'],
    ['pace', 'constructor', 'slow, normal'],
    ['color-scheme', 'blue', 'auto, light, dark'],
  ]) {
    it(`fall back from ${attribute}="${value}", and report it once`, async () => {
      const standard = (await game()).state;
      const [holder, warnings, { warn }] = [await fixture('<div></div>'), [], console];
      const errors = listen(holder, ['error']);
      console.warn = (text) => warnings.push(text);
      holder.innerHTML = `<generala-game ${attribute}="${value}"></generala-game>`;
      const element = holder.firstChild;
      await element.updateComplete;
      element.setAttribute(attribute, value);
      await element.updateComplete;
      console.warn = warn;
      expect(element.state).to.eql(standard);
      expect([errors.length, warnings.length]).to.eql([1, 1]);
      for (const text of [errors[0][1].message, warnings[0]])
        expect(text).to.contain(attribute).and.contain(value).and.contain(accepted);
    });
  }
});

describe('help', () => {
  it('follows the rules in force, and disturbs nothing', async () => {
    const element = await game('straights="any" full-points="33" doble="false" obligada', '');
    element.roll();
    element.hold(1);
    const before = element.state;
    await press(element, 'How to play');
    const help = await shown(element, 'panel');
    expect(help)
      .to.match(/After 10 rounds.*in order.*33 ?38 servida.*Armada.*Tachar.*Cubilete/)
      .and.not.contain('Doble');
    expect(all(element, '.strips svg')).to.have.length(6);
    await press(element, 'Close');
    expect(element.state).to.eql(before);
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

describe('language', () => {
  it('is inherited, and can change in mid-game', async () => {
    const holder = await fixture(
      '<div lang="es-AR"><generala-game pace="instant" seed="x"></generala-game></div>',
    );
    const element = holder.firstChild;
    expect(await shown(element, 'status')).to.equal('Te toca. Tirá los dados.');
    await playTurns(element, 1);
    const before = element.state;
    for (const [lang, roll, log] of [
      ['pt_BR', 'Jogar', 'Rodada 1'],
      ['de', 'Roll', 'Round 1'],
    ]) {
      holder.lang = lang;
      await null;
      expect([await shown(element, 'roll'), (await shown(element, 'log')).slice(0, log.length)]).to.eql([
        roll,
        log,
      ]);
    }
    expect(element.state).to.eql(before);
  });

  it('makes servida agree with its box', async () => {
    const element = await game('lang="es"', '44422 23456');
    element.roll();
    await element.updateComplete;
    expect(part(element, 'box-full').getAttribute('aria-label')).to.equal('Anotar 35 en Full servido');
  });

  it('takes texts from `strings`, as text', async () => {
    const element = await game('lang="it" opponent="none"', '');
    element.strings = {
      roll: '<i>Tira</i>',
      ones: 'Uno',
      points: { one: 'un punto', other: '{count} punti' },
    };
    expect(await shown(element, 'roll')).to.equal('<i>Tira</i>');
    expect(textOf(all(element, 'tbody th')[0])).to.equal('Uno');
    await playTurns(element);
    expect(await shown(element, 'result')).to.contain('16 punti');
    expect(button(element, 'Play again')).to.exist;
  });

  it('lets a language give its own genders and word order, and older `strings` keep their effect', async () => {
    const element = await game('lang="it"', '44422');
    element.roll();
    const label = async () => (
      await element.updateComplete,
      part(element, 'box-full').getAttribute('aria-label')
    );
    element.strings = { full: 'Pieno', servida: 'servita', servido: 'servito' };
    expect(await label()).to.equal('Write 35 in Pieno servito');
    element.strings = {
      boxMade: '{made} {box}',
      served: { full: 'served', other: 'dealt' },
      write: { full: 'Take a {box} for {points}', other: '{box}: {points}' },
    };
    expect(await label()).to.equal('Take a served Full for 35');
  });

  for (const [lang, expected] of Object.entries({ fr: '0 one', pt: '0 other', en: '0 other' })) {
    it(`counts zero as ${lang} does`, async () => {
      const element = await game(`lang="${lang}"`, '');
      element.strings = { points: { one: '{count} one', other: '{count} other' } };
      element.roll();
      await element.updateComplete;
      expect(part(element, 'box-full').getAttribute('aria-label')).to.contain(expected);
    });
  }

  it('has the same placeholders in every table', async () => {
    const textsOf = async (tag) =>
      Object.assign({}, ...Object.values(await import(`../../../dist/locales/${tag}.js`)));
    const [en, es, pt] = await Promise.all(['en', 'es', 'pt'].map(textsOf));
    const placeholders = (table) =>
      Object.keys(en).map((key) => [
        key,
        JSON.stringify(table[key])
          .match(/\{\w+\}/g)
          ?.sort(),
      ]);
    expect(placeholders(es)).to.eql(placeholders(en));
    expect(placeholders(pt)).to.eql(placeholders(en));
  });
});

describe('the die and the card alone', () => {
  it('a die says its face, and only asks', async () => {
    const die = await fixture('<generala-die value="5" held></generala-die>');
    const heard = listen(die, ['toggle']);
    button(die, 'Die showing 5').click();
    expect([heard, die.held]).to.eql([[['toggle', { held: false }]], true]);
    Object.assign(die, { disabled: true, value: undefined });
    await die.updateComplete;
    button(die, 'Unrolled die').click();
    expect(heard).to.have.length(1);
  });

  it('a card draws a state, and only asks', async () => {
    const card = await fixture('<generala-scorecard></generala-scorecard>');
    const { rules, seats } = (await game('rules="family"')).state;
    Object.assign(card, {
      rules,
      seats,
      cards: [{ ones: 3 }, { full: 0, twos: 4 }],
      seat: 1,
      dice: faces('66663'),
      roll: 1,
    });
    const heard = listen(card, ['pick']);
    await press(card, 'box-poker');
    expect(heard).to.eql([['pick', { box: 'poker' }]]);
    expect(await shown(card, 'box-poker')).to.equal('45');
    expect(all(card, '[part~=box]')).to.have.length(8);
    expect(all(card, 'tfoot td').map(textOf)).to.eql(['3', '4 , ahead']);
  });
});
