import { expect } from '@open-wc/testing';
import {
  all,
  button,
  fillPad,
  focused,
  game,
  pad,
  playTurns,
  press,
  statsOf,
  textOf,
  texts,
  until,
} from '../../support/browser/elements.js';

const rows = (element, table) =>
  all(element, `${table} tr`)
    .slice(1)
    .map((row) => [...row.children].map(textOf));

function finish(element, sixes) {
  fillPad(element, sixes);
  element.newGame();
}

async function padWithThreeGames(attributes = '') {
  const element = await pad(`players="ana, <b>Ñato</b>, Caro" ${attributes}`);
  finish(element, [18, 12, 6]);
  element.rename(0, 'Ana');
  finish(element, [24, 30, 24]);
  element.removeSeat(2);
  finish(element, [12, 6]);
  await press(element, 'Your record');
  return element;
}

describe('the pad’s statistics', () => {
  it('give everyone’s figures, and each name’s', async () => {
    const element = await padWithThreeGames();
    expect(texts(element, 'dd')).to.eql(['30', '3', '3', '16.5']);
    expect(rows(element, '.people')).to.eql([
      ['Ana', '3', '2', '24', '18'],
      ['<b>Ñato</b>', '3', '1', '30', '16'],
      ['Caro', '2', '0', '24', '15'],
    ]);
  });

  it('follow the person chosen, and give the focus back', async () => {
    const element = await padWithThreeGames();
    await press(element, 'Caro');
    expect([texts(element, 'dd'), texts(element, '.past-score')]).to.eql([
      ['24', '2', '0', '15'],
      ['24 – 24 – 30', '6 – 18 – 12'],
    ]);
    expect(rows(element, '.meetings')).to.eql([
      ['Ana', '2', '0', '1'],
      ['<b>Ñato</b>', '2', '0', '2'],
    ]);
    expect(texts(element, 'figcaption')).to.eql(['Totals Last 24 · mean 15']);
    await press(element, 'Back to everyone');
    expect(focused()).to.equal(button(element, 'Caro'));
  });

  it('open a finished sheet that cannot be changed, and leave the table alone', async () => {
    const element = await padWithThreeGames();
    const before = element.save();
    await press(element, 'button-past-game');
    const sheet = rows(element, '.past-sheet');
    expect([sheet[5], sheet.at(-1)]).to.eql([
      ['Sixes', '12', '6'],
      ['Total', '12', '6'],
    ]);
    expect([texts(element, '.report button'), element.save()]).to.eql([['Back to the record'], before]);
  });

  it('ask before clearing, forget the names, and leave the game’s statistics', async () => {
    const other = await game('', '44444');
    await playTurns(other);
    const element = await padWithThreeGames();
    await press(element, 'Clear record');
    expect(localStorage.getItem('generala::names')).to.contain('Caro');
    await press(element, 'Press again to clear');
    expect([texts(element, 'dd')[1], localStorage.getItem('generala::names')]).to.eql(['0', null]);
    expect((await statsOf(other))[1]).to.equal('1');
  });

  it('show a thirteenth name on request', async () => {
    const element = await pad('players="A, B, C, D, E, F, G, H, I, J, K, L"');
    finish(element, Array(12).fill(6));
    element.rename(0, 'M"]');
    finish(element, Array(12).fill(6));
    await press(element, 'Your record');
    expect(rows(element, '.people').length).to.equal(12);
    await press(element, 'Show all names');
    expect([rows(element, '.people').length, textOf(focused())]).to.eql([13, 'M"]']);
  });

  for (const scheme of ['light', 'dark']) {
    it(`are clean under axe, with a person and a sheet, ${scheme}`, async () => {
      const element = await padWithThreeGames(`color-scheme="${scheme}"`);
      for (const name of ['Ana', 'button-past-game']) {
        await expect(element).to.be.accessible();
        await press(element, name);
      }
      await expect(element).to.be.accessible();
    });
  }
});

describe('a person’s statistics in the game', () => {
  it('have the levels and the charts of a game shared with another person', async () => {
    const element = await game('players="Ana, Beto, Robi:easy"', '');
    await playTurns(element);
    const [, beto, computer] = element.state.totals;
    await press(element, 'Your record');
    expect([rows(element, '.people').length, all(element, '.trends')]).to.eql([2, []]);
    await press(element, 'Beto');
    await until(() => !texts(element, '.trends')[0].includes('Thinking'));
    expect(texts(element, 'figcaption small')[0]).to.equal(`Last ${beto} · mean ${beto}`);
    expect(texts(element, '.rivalries tr')[1]).to.equal(
      `Easy ${Number(beto > computer)} ${Number(beto < computer)}`,
    );
  });
});
