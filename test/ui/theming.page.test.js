import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTurns, scriptDice, useBrowser } from '../support/page/browser.js';
import { contrastIn, pixelsOf, shareOf } from '../support/page/pixels.js';

const { host } = useBrowser();

const part = (name) => `>>> [part~="${name}"]`;

async function gameWith(css) {
  const page = await host(`<style>${css}</style><generala-game pace="instant"></generala-game>`);
  await page.$eval('generala-game', scriptDice);
  return page;
}

const PAGES = ['background: #fff; color: #111', 'background: #112; color: #eee'];
/** Written points are large, and need less contrast. */
const TEXTS = [
  [part('status'), 4.5],
  ['>>> tbody th', 4.5],
  ['>>> tbody td[role]', 3],
];
const SEE_THROUGH = [
  '--generala-table: transparent',
  '--generala-table: transparent; --generala-paper: transparent',
  '--generala-paper: #fff2',
  '--generala-paper: #fffa',
];

test('text is legible on see-through surfaces, on a light page and a dark one', async () => {
  const page = await gameWith('');
  await page.$eval('generala-game', playTurns, 1);
  const faint = [];
  for (const style of PAGES.flatMap((look) => SEE_THROUGH.map((colours) => `${look}; ${colours}`))) {
    await page.$eval('main', (main, cssText) => (main.style.cssText = cssText), style);
    for (const [selector, least] of TEXTS) {
      const contrast = contrastIn(await pixelsOf(page, selector, 0.15));
      if (contrast < least) faint.push(`${selector} has ${contrast} with ${style}`);
    }
  }
  assert.deepEqual(faint, []);
});

test('a white table is white', async () => {
  const page = await gameWith('body { --generala-table: white }');
  assert.ok(shareOf(await pixelsOf(page, part('status')), [255, 255, 255]) > 0.7);
});

test('the dice follow a square table, unless their own property rounds them', async () => {
  const page = await gameWith('body { --generala-radius: 0 }');
  const radius = () => page.$eval('>>> .face', (face) => getComputedStyle(face).borderRadius);
  assert.match(await radius(), /^(0px|min\(0px, 20%\))$/);
  await page.addStyleTag({ content: 'body { --generala-die-radius: 12px }' });
  assert.equal(await radius(), '12px');
});

for (const name of ['scorecard', 'die']) {
  test(`a background and a border on ::part(${name}) show`, async () => {
    const page = await gameWith(`::part(${name}) { background: #0ff; border: 3px solid #f0f }`);
    const pixels = await pixelsOf(page, part(name));
    assert.ok(shareOf(pixels, [0, 255, 255]) > 0.3);
    assert.ok(shareOf(pixels, [255, 0, 255]) > 0.02);
  });
}

test('a colour property set on a part colours that part', async () => {
  const page = await gameWith(
    '::part(scorecard) { --generala-paper: #004 } ::part(die) { --generala-die: #004 }',
  );
  assert.ok(shareOf(await pixelsOf(page, part('scorecard')), [0, 0, 68]) > 0.3);
  assert.ok(shareOf(await pixelsOf(page, part('die')), [0, 0, 68]) > 0.01);
});
