import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { watchActivity } from '../../scripts/lib/chromium.mjs';
import { OWN_LAYOUT, landed, playTurns, press, scriptDice, useBrowser } from '../support/page/browser.js';
import { survivors, waitingTimers } from '../support/page/leaks.js';

const { host } = useBrowser();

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
  await landed(page);
  await sleep(2000);
  const callbacks = () => page.evaluate(() => window.activity.callbacks);
  const before = await callbacks();
  await sleep(500);
  assert.equal(await callbacks(), before);
  assert.deepEqual(await waitingTimers(page), []);
  assert.equal(await page.$eval('generala-game', (game) => game.shadowRoot.getAnimations().length), 0);
});

/** A laid-out game after a turn, with a log that stands outside it. */
async function laidOutGame() {
  const page = await host(
    `<generala-game id="g" pace="instant">${OWN_LAYOUT}</generala-game><generala-log for="g"></generala-log>`,
    { prepare: watchActivity },
  );
  await page.evaluate(`(${scriptDice})(g), (${playTurns})(g, 1)`);
  return page;
}

/** Removes what matches, and keeps weak references to it and to everything in it. */
const drop = (page, selector) =>
  page.evaluate((wanted) => {
    const removed = [...document.querySelectorAll(wanted)];
    window.dropped = removed.flatMap((it) => [it, ...it.querySelectorAll('*')]).map((it) => new WeakRef(it));
    for (const element of removed) element.remove();
    return window.dropped.length;
  }, selector);

test('parts that are removed are collected, while their game goes on', async () => {
  const page = await laidOutGame();
  assert.equal(await drop(page, '[slot="layout"] > *, generala-log'), 6);
  assert.equal(await survivors(page), 0);
  assert.equal((await page.$eval('generala-game', playTurns, 1)).round, 3);
});

test('a laid-out game that is removed is collected with its parts, though a part outside it stays', async () => {
  const page = await laidOutGame();
  assert.equal(await drop(page, 'generala-game'), 7);
  assert.equal(await survivors(page), 0);
  assert.deepEqual(await waitingTimers(page), []);
});
