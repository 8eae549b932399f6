import { expect } from '@open-wc/testing';
import { all, boxOf, dice, fillPad, game, pad, textOf } from '../../support/browser/elements.js';

describe('the levels', () => {
  const headings = (element) => all(element, '[part=seat]').map(({ title }) => title.split(',')[0]);

  it('each have a name and a face, which are no part of the state', async () => {
    const element = await game('players=":easy, :classic, :expert, :champion, :easy"');
    expect(headings(element)).to.eql(['Nico 1', 'Chola', 'Profe', 'Reina', 'Nico 5']);
    expect(new Set(all(element, '[part=seat] svg').map(({ innerHTML }) => innerHTML)).size).to.equal(4);
    expect(element.state.seats.map(({ name }) => name).join('')).to.equal('');
  });

  it('give way to a page’s own names', async () => {
    const element = await game();
    element.strings = { computer: 'House', computerNumbered: 'Robot {number}' };
    await element.updateComplete;
    expect(textOf(all(element, '[part=seat]')[1])).to.equal('House');
    element.players = ':easy, :expert';
    await element.updateComplete;
    expect(headings(element)).to.eql(['Robot 1', 'Robot 2']);
  });
});

describe('headings', () => {
  const visible = (heading) =>
    textOf(heading.querySelector('[aria-hidden]:not(svg)') ?? heading)
      .split(' ,')[0]
      .replace(/,.*/, '');

  for (const [players, expected] of [
    ['Mariana, Marcela, Martina, Marcos, Mario, Marta', 'Mariana|Marcela|Martina|Marcos|Mario|Marta'],
    [
      'Margarita, Margarito, María José, María Luz, Ana, ana, :, :',
      'Mar·ita|Mar·ito|M.José|M.Luz|Ana 5|ana 6|P7|P8',
    ],
  ]) {
    it(`tell ${players} apart at 360 px, uncut`, async () => {
      for (const element of [await pad(`players="${players}"`), dice(await game(`players="${players}"`))]) {
        const headings = all(element, '[part=seat]');
        expect(headings.map(visible).join('|')).to.equal(expected);
        expect(headings.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)).to.eql([]);
      }
    });
  }
});

describe('a folded card', () => {
  it('shows the start of a name that is too long for its column', async () => {
    const element = await game('players="Tía en Madrid, :easy"');
    const [name] = all(element, '.key span');
    const [inner, outer] = [boxOf(name), boxOf(name.parentNode)];
    expect(inner.left).to.be.at.least(outer.left);
    expect(inner.right).to.be.at.most(outer.right + 0.5);
    expect(textOf(name)).to.match(/^Tía/);
  });

  it('shows the start of a long name that runs from right to left', async () => {
    const element = await game('players="אברהם בן דוד הגדול, Lu"');
    for (const name of [all(element, '.key span')[0], all(element, '[part=seat] [aria-hidden]')[0]]) {
      const text = [...name.childNodes].find(({ data }) => data?.startsWith('א'));
      const firstLetter = new Range();
      firstLetter.setStart(text, 0);
      firstLetter.setEnd(text, 1);
      const { left, right } = boxOf(name.closest('th, td'));
      expect(boxOf(firstLetter).right).to.be.within(left, right + 0.5);
    }
  });

  it('marks only the name of the column on show after a draw', async () => {
    const element = await pad('players="Ana, Beto, Caro"');
    fillPad(element, [6, 18, 18]);
    await element.updateComplete;
    await all(element, 'generala-scorecard')[0].updateComplete;
    const isMarked = (heading) => getComputedStyle(heading).textDecorationLine === 'underline';
    expect(all(element, '[part=seat]').map(isMarked)).to.eql([false, true, false]);
    expect(all(element, '.sixes td').map((cell) => boxOf(cell).width > 0)).to.eql([false, true, false]);
  });
});
