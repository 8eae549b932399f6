import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emulate, press, rollAndHold, stateOf, useBrowser, violationsOn } from '../support/page/browser.js';

const { host } = useBrowser();

const GAME = '<generala-game pace="instant"></generala-game>';

const runningAfterRoll = (game) => {
  game.roll();
  return game.updateComplete.then(
    () =>
      [game, ...game.shadowRoot.querySelectorAll('generala-die')].flatMap(({ shadowRoot }) =>
        shadowRoot.getAnimations(),
      ).length,
  );
};

test('dice tumble, unless the visitor asks for reduced motion', async () => {
  const body = '<generala-game persist="off" seed="motion"></generala-game>';
  assert.ok((await (await host(body)).$eval('generala-game', runningAfterRoll)) >= 5);
  const calm = await host(body, { media: { 'prefers-reduced-motion': 'reduce' } });
  assert.equal(await calm.$eval('generala-game', runningAfterRoll), 0);
});

test("the colours follow the visitor's scheme, unless the page sets one", async () => {
  const page = await host(GAME, { media: { 'prefers-color-scheme': 'light' } });
  const ink = () => page.$eval('>>> tbody th', (header) => getComputedStyle(header).color);
  const light = await ink();
  await emulate(page, { 'prefers-color-scheme': 'dark' });
  assert.notEqual(await ink(), light);
  await page.$eval('generala-game', (game) => game.setAttribute('color-scheme', 'light'));
  assert.equal(await ink(), light);
});

test('under forced colours every face, and a held die, still looks different', async () => {
  const dice = ['1', '2', '3', '4', '5', '6', '6" held="'].map(
    (value) =>
      `<generala-die value="${value}" style="display: block; width: 64px; margin: 16px"></generala-die>`,
  );
  const page = await host(dice.join(''), { media: { 'forced-colors': 'active' } });
  const pictures = new Set();
  for (const die of await page.$$('generala-die')) pictures.add(await die.screenshot({ encoding: 'base64' }));
  assert.equal(pictures.size, dice.length);
});

test('under forced colours, on a right-to-left page, a turn is played by clicks', async () => {
  const page = await host(`<div dir="rtl">${GAME}</div>`, { media: { 'forced-colors': 'active' } });
  await rollAndHold(page);
  assert.deepEqual(await violationsOn(page, 'generala-game'), []);
  await press(page, 'box-full');
  assert.deepEqual((await stateOf(page)).cards[0], { full: 35 });
});
