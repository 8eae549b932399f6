import { expect, fixture } from '@open-wc/testing';
import { all, game, listen, shown, withMethod } from '../../support/browser/elements.js';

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
      const [holder, warnings] = [await fixture('<div></div>'), []];
      const errors = listen(holder, ['error']);
      const noteWarning = (text) => warnings.push(text);
      await withMethod(console, 'warn', noteWarning, async () => {
        holder.innerHTML = `<generala-game ${attribute}="${value}"></generala-game>`;
        const element = holder.firstChild;
        await element.updateComplete;
        element.setAttribute(attribute, value);
        await element.updateComplete;
      });
      expect(holder.firstChild.state).to.eql(standard);
      expect([errors.length, warnings.length]).to.eql([1, 1]);
      for (const text of [errors[0][1].message, warnings[0]])
        expect(text).to.contain(attribute).and.contain(value).and.contain(accepted);
    });
  }
});
