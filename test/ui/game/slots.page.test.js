import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  DESKTOP,
  find,
  playTurns,
  scriptDice,
  stateOf,
  useBrowser,
  violationsOn,
} from '../../support/page/browser.js';

const { host } = useBrowser();

const SLOTS =
  '<generala-game pace="instant"><input slot="brand" size="4" /><a slot="result" href="#more">More</a></generala-game>';

test('the brand shows from the start, and the result only at the end', async () => {
  const page = await host(SLOTS);
  const isShown = (selector) => page.$eval(selector, (element) => element.checkVisibility());
  assert.deepEqual([await isShown('input'), await isShown('a')], [true, false]);
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns);
  await page.locator('a').click();
  assert.equal(await page.evaluate(() => location.hash), '#more');
});

test('a link in a slot has the ink of its surface, unless the page colours it', async () => {
  const page = await host(`<style>@layer page { .own { color: rgb(1, 2, 3) } }</style><generala-game>
    <a slot="brand" href="#a">A</a><span slot="brand"><a href="#b">B</a><a class="own" href="#c">C</a></span>
  </generala-game>`);
  const colourOf = (element) => getComputedStyle(element).color;
  const ink = await (await find(page, '>>> [part="round"]')).evaluate(colourOf);
  const links = await Promise.all((await page.$$('a')).map((link) => link.evaluate(colourOf)));
  assert.deepEqual(links, [ink, ink, 'rgb(1, 2, 3)']);
});

test('the wide game fits in among any page’s headings', async () => {
  const page = await host('<h1>News</h1><generala-game pace="instant"></generala-game><h2>More</h2>', {
    viewport: DESKTOP,
  });
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns, 2);
  assert.deepEqual(await violationsOn(page), []);
});

test('keys typed in a slot are the page’s', async () => {
  const page = await host(SLOTS);
  await page.type('input', 'r1');
  assert.equal(await page.$eval('input', (input) => input.value), 'r1');
  assert.deepEqual((await stateOf(page)).dice, []);
});
