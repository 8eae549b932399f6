import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTurns, scriptDice, stateOf, useBrowser } from '../../support/page/browser.js';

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

test('keys typed in a slot are the page’s', async () => {
  const page = await host(SLOTS);
  await page.type('input', 'r1');
  assert.equal(await page.$eval('input', (input) => input.value), 'r1');
  assert.deepEqual((await stateOf(page)).dice, []);
});
