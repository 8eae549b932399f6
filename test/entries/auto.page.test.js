import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { gzipSize } from '../../scripts/lib/size.mjs';
import { lazyPage, press, stateOf, useBrowser } from '../support/page/browser.js';

const { visitText } = useBrowser();

const GAME = '<generala-game pace="instant"></generala-game>';
const FAR_DOWN = '<div style="height: 5000px"></div>';

/** `scripts` lists what the page asks for. The first `failures` requests for the lazy entry fail. */
async function pageWith(body, failures = 0) {
  const scripts = [];
  function intercept(url) {
    const name = new URL(url).pathname.split('/').at(-1);
    if (name.endsWith('.js')) scripts.push(name);
    return name === 'generala.js' && failures-- > 0 && 'fail';
  }
  return { page: await visitText(lazyPage(body, 'auto.js'), { intercept }), scripts };
}

async function assertRolls(page) {
  await press(page, 'roll');
  assert.equal((await stateOf(page)).dice.length, 5);
}

test('auto.js is under 2,000 bytes with gzip -9', () => {
  const bytes = gzipSize(inProject('dist/lazy/auto.js'));
  assert.ok(bytes < 2000, `It is ${bytes} bytes.`);
});

test('it fetches nothing else while the game is far below the screen', async () => {
  const { page, scripts } = await pageWith(FAR_DOWN + GAME);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  await page.waitForNetworkIdle();
  assert.deepEqual(scripts, ['auto.js']);
});

test('it loads the game when the page is scrolled near, before the game is in view', async () => {
  const { page } = await pageWith(FAR_DOWN + GAME);
  await page.evaluate(() => scrollTo(0, 5000 - innerHeight - 200));
  await page.waitForSelector('generala-game:defined');
  await assertRolls(page);
});

test('it loads a game that is added later', async () => {
  const { page, scripts } = await pageWith('<main></main>');
  await page.waitForNetworkIdle();
  assert.deepEqual(scripts, ['auto.js']);
  await page.$eval('main', (main, game) => (main.innerHTML = `<section>${game}</section>`), GAME);
  await assertRolls(page);
});

test('it tries again after a failed fetch', async () => {
  const { page, scripts } = await pageWith(GAME, 1);
  await assertRolls(page);
  assert.deepEqual(scripts.slice(0, 3), ['auto.js', 'generala.js', 'generala.js']);
});
