import { aTimeout, expect } from '@open-wc/testing';
import {
  all,
  boxOf,
  dice,
  fillPad,
  game,
  part,
  playTurns,
  press,
  textOf,
  until,
} from '../../support/browser/elements.js';
import { hostPage, SCRIPT } from '../../support/browser/host-page.js';

const page = (attributes, size) =>
  hostPage(`${SCRIPT}<generala-game pace="instant" ${attributes}></generala-game>`, size);

/** The texts that do not fit what holds them. */
const cutTexts = (element) =>
  all(
    element,
    '[part~=label], [part~=seat], [part~=total], [part~=box], [part~=roll], [part~=status], tbody small',
  )
    .filter((each) => {
      const range = each.ownerDocument.createRange();
      const holder = boxOf(each.matches('button') ? each : (each.closest('th, td') ?? each));
      return [...each.childNodes].some((node) => {
        if (node.matches?.('.unseen') || !node.textContent.trim()) return false;
        range.selectNodeContents(node);
        const text = boxOf(range);
        return text.width > 0 && (text.left < holder.left - 1 || text.right > holder.right + 1);
      });
    })
    .map(textOf);

describe('on a phone', () => {
  for (const [width, height, least] of [
    [360, 560, 40],
    [640, 300, 36],
    [844, 390, 36],
  ]) {
    for (const attributes of [
      'lang="es"',
      'lang="pt" chance',
      'opponent="none"',
      'daily server="/rooms" lang="pt"',
      'players="Ana, Beto, Caro, Dani"',
    ]) {
      it(`at ${width} × ${height} with ${attributes}, every button is in view and ${least} px`, async () => {
        const { element } = await page(attributes, { width, height });
        dice(element, '44422').roll();
        await press(element, 'button-odds');
        const controls = all(element, 'button')
          .map(boxOf)
          .filter(({ width }) => width);
        expect(controls.length).to.be.at.least(17);
        expect(Math.min(...controls.flatMap((box) => [box.width, box.height]))).to.be.at.least(least);
        expect(boxOf(element).height).to.be.at.most(height);
        expect(Math.max(...controls.map(({ right }) => right))).to.be.at.most(
          boxOf(part(element, 'table')).right,
        );
        expect(cutTexts(element)).to.eql([]);
      });
    }
  }

  it('fills the height that it is given, with Roll near the bottom', async () => {
    const { element } = await page('style="height: 844px"', { width: 390, height: 860 });
    const [table, roll] = ['table', 'roll'].map((name) => boxOf(part(element, name)));
    expect(table.height).to.be.closeTo(844, 1);
    expect(table.bottom - roll.bottom).to.be.below(30);
  });

  it('keeps the page’s own row height', async () => {
    const element = await game('style="--generala-row-height: 34px"');
    expect(
      new Set(all(element, '[part~=box]').map((box) => Math.round(boxOf(box.closest('tr')).height))),
    ).to.eql(new Set([34]));
  });

  for (const lang of ['en', 'es', 'pt']) {
    for (const size of [15, 22]) {
      it(`cuts nothing at 280 px in ${lang} with ${size} px text`, async () => {
        const element = await game(
          `lang="${lang}" opponent="champion" style="--generala-font-size: ${size}px"`,
          '23456',
          280,
        );
        element.roll();
        await press(element, 'box-doble');
        expect(cutTexts(element)).to.eql([]);
        await press(element, 'button-odds');
        expect(cutTexts(element)).to.eql([]);
      });
    }
  }
});

describe('a panel', () => {
  const expectInView = (element, height) => {
    const { top, bottom } = boxOf(part(element, 'panel'));
    expect(top).to.be.at.least(-1);
    expect(bottom).to.be.at.most(height + 1);
  };

  for (const scrolled of [0, 700]) {
    it(`opens wholly in a low window, on a page scrolled by ${scrolled}`, async () => {
      const { element, view } = await hostPage(
        `${SCRIPT}<div style="height: 300px"></div><generala-game></generala-game><div style="height: 900px"></div>`,
        { height: 400 },
      );
      view.scrollTo(0, scrolled);
      part(element, 'roll').focus({ preventScroll: true });
      await press(element, 'How to play');
      await aTimeout(0);
      expectInView(element, 400);
    });
  }

  it('that opens by itself does not scroll the page', async () => {
    const { element, view } = await hostPage(
      `${SCRIPT}<div style="height: 900px"></div><generala-game setup></generala-game>`,
    );
    await aTimeout(50);
    expect([part(element, 'panel').open, view.scrollY]).to.eql([true, 0]);
  });

  it('uses the width of a wide table', async () => {
    const { element } = await page('', { width: 856, height: 700 });
    await press(element, 'How to play');
    expect(boxOf(part(element, 'panel')).width).to.be.above(0.9 * boxOf(part(element, 'table')).width);
  });
});

describe('on a wide page', () => {
  it('the log stands beside the card, with the newest turn showing', async () => {
    const { element } = await page('', { width: 856, height: 700 });
    await playTurns(dice(element), 8);
    const view = boxOf(part(element, 'log').parentElement);
    expect(view.left).to.be.at.least(boxOf(part(element, 'scorecard')).right);
    await until(
      () => Math.abs(boxOf(all(element, '.log .entry').at(-1)).bottom - view.bottom) < 5,
      'it is out of view',
    );
  });
});

describe('many seats on a phone', () => {
  const names = 'Mariana,Marcela,Martina,Marcos,Mario,Marta,Ana,Beto,Caro,Dani,Eli,Fede'.split(',');
  for (const tag of ['generala-game', 'generala-scorepad']) {
    for (const [width, height] of [
      [360, 640],
      [360, 580],
      [640, 360],
    ]) {
      it(`${tag} has the boxes in turn in view at ${width} × ${height}, with 3, 6 and 12`, async () => {
        for (const count of [3, 6, 12]) {
          const { page } = await hostPage(`${SCRIPT}<${tag} players="${names.slice(0, count)}"></${tag}>`, {
            width,
            height,
          });
          const element = page.querySelector(tag);
          await element.updateComplete;
          const boxes = all(element, '[part~=box]').map(boxOf);
          expect(boxes).to.have.length(11);
          expect(Math.min(...boxes.flatMap((box) => [box.width, box.height])), `${count}`).to.be.at.least(35);
          expect(boxOf(element).bottom, `${count}`).to.be.at.most(height);
        }
      });
    }
  }

  it('have the pad’s whole result in view sideways', async () => {
    for (const count of [2, 12]) {
      const { page } = await hostPage(
        `${SCRIPT}<generala-scorepad persist="off" players="${names.slice(0, count)}"></generala-scorepad>`,
        { width: 640, height: 360 },
      );
      const element = page.querySelector('generala-scorepad');
      await element.updateComplete;
      if (count === 2) element.winInstantly(0);
      else fillPad(element, Array(count).fill(6).with(0, 12));
      await element.updateComplete;
      expect(element.state.result.winners).to.eql([0]);
      expect(boxOf(element).bottom, `${count}`).to.be.at.most(360);
    }
  });
});
