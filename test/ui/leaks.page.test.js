import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { watchActivity } from '../../scripts/lib/chromium.mjs';
import { playTurns, press, scriptDice, useBrowser } from '../support/page/browser.js';

const { host } = useBrowser();

/** How many of the page's `dropped` elements outlive a full collection. */
async function survivors(page) {
  const session = await page.createCDPSession();
  let count = Infinity;
  // The browser holds an element until its last animation has played out.
  for (let pass = 0; pass < 10 && count > 0; pass++) {
    await sleep(300);
    await session.send('HeapProfiler.collectGarbage');
    count = await page.evaluate(() => window.dropped.filter((reference) => reference.deref()).length);
  }
  return count;
}

const waitingTimers = (page) => page.evaluate(() => [...window.activity.waiting]);

test('a hundred games, removed at the end or in any turn, are collected and leave no timer', async () => {
  const page = await host('', { prepare: watchActivity });
  await page.evaluate(`window.playTurns = ${playTurns}`);
  await page.evaluate(async () => {
    window.dropped = [];
    for (let index = 0; index < 100; index++) {
      const game = document.createElement('generala-game');
      game.opponent = ['easy', 'classic', 'expert', 'champion'][index % 4];
      Object.assign(game, { seed: `leak ${index}`, pace: 'instant' });
      document.querySelector('main').append(game);
      await game.updateComplete;
      await window.playTurns(game, index % 10 < 4 ? 11 : 1);
      if (index % 2) {
        game.pace = 'slow';
        game.roll();
        game.score('doble');
      }
      await game.updateComplete;
      game.remove();
      window.dropped.push(new WeakRef(game));
    }
  });
  assert.deepEqual(await waitingTimers(page), []);
  assert.equal(await survivors(page), 0);
});

test('a pad is collected, and one that the page still holds is not', async () => {
  const page = await host('<generala-scorepad></generala-scorepad><generala-scorepad></generala-scorepad>');
  await page.$$eval('generala-scorepad', (pads) => {
    for (const pad of pads) pad.write(0, 'full', 30);
  });
  await page.evaluate(() => {
    const pads = [...document.querySelectorAll('generala-scorepad')];
    window.dropped = pads.map((pad) => new WeakRef(pad));
    window.kept = pads[0];
    for (const pad of pads) pad.remove();
  });
  assert.equal(await survivors(page), 1);
});

test('a game that waits for its player runs no timer, frame or animation', async () => {
  const page = await host('<generala-game pace="fast" sound></generala-game>', { prepare: watchActivity });
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns, 1);
  await press(page, 'roll');
  await page.$eval('generala-game', (game) =>
    Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished)),
  );
  await sleep(2000);
  const callbacks = () => page.evaluate(() => window.activity.callbacks);
  const before = await callbacks();
  await sleep(500);
  assert.equal(await callbacks(), before);
  assert.deepEqual(await waitingTimers(page), []);
  assert.equal(await page.$eval('generala-game', (game) => game.shadowRoot.getAnimations().length), 0);
});
