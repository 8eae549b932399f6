import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, find, PHONE, useBrowser } from '../support/page/browser.js';

const { visitText } = useBrowser();

const MOST_SHIFT = 24;
/** A sweep, and both sides of each width at which the layout changes. */
const WIDTHS = [
  ...Array.from({ length: 39 }, (_, step) => 240 + step * 20),
  ...[251, 307, 518, 608, 788].flatMap((width) => [width - 1, width]),
];

const pageWith = (body, options) =>
  visitText(
    `<!doctype html><meta name="viewport" content="width=device-width" />
    <link rel="stylesheet" href="/dist/placeholder.css" />
    <style>html { font-size: 62.5% } body { margin: 0; font: 20px/2 serif }</style>
    <main>${body}</main>`,
    options,
  );

/** In the page: the height of `main` at each width. */
function heightsOf(main, widths) {
  const heights = {};
  for (const width of widths) {
    main.style.width = `${width}px`;
    heights[width] = main.offsetHeight;
  }
  return heights;
}

async function runScript(page) {
  await page.addScriptTag({ url: '/dist/generala.js' });
  await page.$eval('main > *', (element) => element.updateComplete);
}

for (const tag of ['generala-game', 'generala-scorepad']) {
  for (const viewport of [DESKTOP, { width: 1280, height: 400 }]) {
    test(`a late script hardly moves what follows a ${tag}, in a window ${viewport.height} px high`, async () => {
      const page = await pageWith(`<${tag}></${tag}>`, { viewport });
      const held = await page.$eval('main', heightsOf, WIDTHS);
      await runScript(page);
      const shifts = Object.entries(await page.$eval('main', heightsOf, WIDTHS))
        .filter(([width, height]) => Math.abs(height - held[width]) > MOST_SHIFT)
        .map(([width, height]) => `${width} wide: ${held[width]} to ${height}`);
      assert.deepEqual(shifts, []);
    });
  }
}

test('in a parent that shrinks its children it holds the width too', async () => {
  const page = await pageWith('<generala-game></generala-game>', { viewport: DESKTOP });
  await page.addStyleTag({ content: 'main { display: flex; justify-content: center }' });
  const box = async () => (await page.$('generala-game')).boundingBox();
  const held = await box();
  await runScript(page);
  const drawn = await box();
  assert.equal(drawn.width, held.width);
  assert.ok(Math.abs(drawn.height - held.height) <= MOST_SHIFT);
});

test('the place is held while the lazy entry waits for a language', async () => {
  const page = await pageWith('<generala-game lang="es"></generala-game>', { viewport: PHONE });
  await page.$eval('main', (main) => {
    window.heights = [main.offsetHeight];
    void customElements.whenDefined('generala-game').then(() => {
      setTimeout(() => window.heights.push(main.offsetHeight));
    });
  });
  await page.addScriptTag({ url: '/dist/lazy/generala.js', type: 'module' });
  await find(page, '::-p-text(Tirar)');
  const [held, waiting] = await page.evaluate(() => window.heights);
  const drawn = await page.$eval('main', (main) => main.offsetHeight);
  for (const height of [waiting, drawn]) assert.ok(Math.abs(height - held) <= MOST_SHIFT, `${height}`);
});
