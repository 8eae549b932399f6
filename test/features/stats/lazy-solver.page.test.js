import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTurns, scriptDice } from '../../../scripts/lib/chromium.mjs';
import { lazyPage, press, useBrowser } from '../../support/page/browser.js';

const { visitText } = useBrowser();

/** The lazy entry, whose solver does not arrive while `solver.isDown`. */
async function visit(body) {
  const solver = { isDown: true, requests: 0 };
  function intercept(url) {
    if (!url.includes('/solv')) return undefined;
    solver.requests++;
    return solver.isDown && 'fail';
  }
  const page = await visitText(lazyPage(body), { intercept });
  const find = (selector) => page.waitForSelector(`>>> ${selector}`, { visible: true });
  return { page, solver, find, press: (name) => press(page, `button-${name}`) };
}

test('the chart of points given away says that the solver did not load, and fills with another try', async () => {
  const { page, solver, find, press } = await visit(
    '<generala-game opponent="none" pace="instant"></generala-game>',
  );
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns);
  await press('stats');
  await find('.trends button');
  const trends = await find('.trends');
  assert.match(
    await trends.evaluate(({ textContent }) => textContent),
    /Points given away\s+Part of the game did not load/,
  );
  solver.isDown = false;
  await press('retry');
  await find('figure:last-child svg[aria-label^="From the oldest"]');
});

test('a pad’s statistics never ask for the solver', async () => {
  const { page, solver, find, press } = await visit('<generala-scorepad players="Ana"></generala-scorepad>');
  await page.$eval('generala-scorepad', (pad) => {
    const boxes = 'ones twos threes fours fives sixes escalera full poker generala doble'.split(' ');
    for (const box of boxes) pad.write(0, box, 0);
  });
  for (const name of ['stats', 'person', 'past-game']) await press(name);
  await find('.past-sheet');
  await page.waitForNetworkIdle();
  assert.equal(solver.requests, 0);
});
