import { expect } from '@open-wc/testing';
import {
  all,
  boxOf,
  dice,
  game,
  pad,
  part,
  playTurns,
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';
import { GAME, hostPage, SCRIPT } from '../../support/browser/host-page.js';

const places = (element) =>
  ['table', 'scorecard', 'status', 'roll']
    .map((name) => boxOf(part(element, name)))
    .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round));

/** The names of the visible controls that stick out of the table. */
function clipped(element) {
  const table = boxOf(part(element, 'table'));
  const sticksOut = ({ left, right, bottom, width }) =>
    width > 0 && (left < table.left || right > table.right || bottom > table.bottom);
  return all(element, 'button, [part=status]')
    .filter((each) => !each.closest('.scrolls') && sticksOut(boxOf(each)))
    .map((each) => each.ariaLabel ?? textOf(each));
}

describe('the layout', () => {
  for (const lang of ['en', 'es', 'pt']) {
    it(`fits a 360 × 640 phone, and nothing jumps during play, in ${lang}`, async () => {
      const { element } = await hostPage(SCRIPT + GAME.replace('pace', `lang="${lang}" pace`));
      const atFirst = places(element);
      expect(boxOf(element).bottom).to.be.at.most(640);
      const seen = new Set();
      element.addEventListener('generala-change', () =>
        element.updateComplete.then(() => seen.add(JSON.stringify(places(element)))),
      );
      dice(element, '13456').roll();
      await element.updateComplete;
      await playTurns(element, 10);
      expect([...seen]).to.eql([JSON.stringify(atFirst)]);
    });
  }

  const LONG_NAMES = `players="<b>Ñato</b>, 李, ${'W'.repeat(200)}"`;
  for (const [name, width, attributes] of [
    ['in a sidebar', 280, ''],
    ['at 200% zoom on a phone', 180, ''],
    ['on a wide page', 780, ''],
    ['from right to left', 360, 'dir="rtl"'],
    ['with odd names', 280, LONG_NAMES],
    ['with large text', 360, 'style="--generala-font-size: 30px"'],
  ]) {
    it(`clips nothing ${name}`, async () => {
      const element = await game(attributes, '', width);
      await playTurns(element, 2);
      expect([clipped(element), Math.round(boxOf(part(element, 'table')).width)]).to.eql([[], width]);
      await playTurns(element);
      await Promise.all(
        part(element, 'result')
          .getAnimations()
          .map(({ finished }) => finished),
      );
      expect(clipped(element)).to.eql([]);
    });
  }

  it('shows names as text', async () => {
    for (const element of [await game(LONG_NAMES), await pad(LONG_NAMES)]) {
      expect(await shown(element, 'status')).to.contain('<b>Ñato</b>’s turn');
      expect(all(element, 'thead th').slice(2).map(textOf)).to.eql(['李', `${'W'.repeat(20)}…`]);
    }
  });

  it('keeps the seat in turn in view among twelve, without scrolling the page', async () => {
    const { element, view } = await hostPage(
      `<div style="height: 900px"></div>${SCRIPT}<generala-game players="a,b,c,d,e,f,g,h,i,j,k,l"></generala-game>`,
    );
    dice(element);
    for (let turn = 0; turn < 14; turn++) {
      await playTurns(element, 1);
      const [labels, column, card] = [
        all(element, 'th')[0],
        all(element, 'th.turn')[0],
        part(element, 'scorecard'),
      ].map(boxOf);
      expect(column.left).to.be.at.least(labels.right - 1);
      expect(column.right).to.be.at.most(card.right + 1);
    }
    expect(view.scrollY).to.equal(0);
  });

  it('is untouched by aggressive page styles', async () => {
    const styles = `html { font-size: 40px } body { margin: 8px; font: italic 900 9px/5 fantasy; letter-spacing: 9px; text-transform: uppercase; white-space: pre; text-indent: 3em; color: red; text-align: right; word-spacing: 2em }
      * { box-sizing: content-box } button, table, td, svg, p, div, dialog { display: none !important }`;
    const [calm, messy] = [
      await hostPage(SCRIPT + GAME),
      await hostPage(`<style>${styles}</style>${SCRIPT}${GAME}`),
    ];
    expect(places(messy.element)).to.eql(places(calm.element));
  });

  for (const style of [
    'display: flex',
    'display: grid; place-items: center',
    'float: left',
    'position: absolute',
  ]) {
    it(`has a playable width inside ${style}`, async () => {
      const { element } = await hostPage(`${SCRIPT}<div style="${style}">${GAME}</div>`, { width: 700 });
      expect(boxOf(part(element, 'table')).width).to.be.within(280, 700);
    });
  }

  it('leaves the game alone when the phone turns', async () => {
    const { element, frame } = await hostPage(SCRIPT + GAME);
    element.roll();
    const before = element.state;
    frame.width = 740;
    await until(() => boxOf(part(element, 'roll')).right < boxOf(part(element, 'scorecard')).left);
    expect(element.state).to.eql(before);
  });
});
