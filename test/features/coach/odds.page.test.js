import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

const GAME = '<generala-game pace="instant"></generala-game>';

test('with text at 200% on a phone, the odds leave the names of the combinations whole', async () => {
  const page = await host(`<div style="--generala-font-size: 30px">${GAME}</div>`);
  await press(page, 'Odds');
  const clipped = await page.$$eval('>>> tr:is(.escalera, .full, .poker, .generala) th span', (names) =>
    names.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth),
  );
  assert.deepEqual(clipped, [false, false, false, false]);
});
