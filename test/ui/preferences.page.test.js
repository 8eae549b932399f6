import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import {
  emulate,
  playTurns,
  press,
  scriptDice,
  stateOf,
  useBrowser,
  violationsOn,
} from '../support/page/browser.js';

const { host } = useBrowser();

const GAME = '<generala-game pace="instant"></generala-game>';

async function rollAndHold(page) {
  await page.$eval('generala-game', scriptDice, '33355');
  await press(page, 'roll');
  await press(page, 'die');
}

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

for (const theme of readdirSync(inProject('themes'))) {
  test(`axe finds nothing in ${theme}, light or dark`, async () => {
    const page = await host(`<link rel="stylesheet" href="/themes/${theme}" />${GAME}`, {
      media: { 'prefers-reduced-motion': 'reduce' },
    });
    const check = async () => {
      for (const scheme of ['light', 'dark']) {
        await page.$eval('generala-game', (game, value) => game.setAttribute('color-scheme', value), scheme);
        assert.deepEqual(await violationsOn(page, 'generala-game'), [], scheme);
      }
    };
    await rollAndHold(page);
    await check();
    await page.$eval('generala-game', playTurns);
    await check();
    await press(page, 'Review');
    await page.waitForSelector('>>> dialog svg[role="img"]', { visible: true });
    await check();
  });
}

function countSounds() {
  window.sounds = { noises: 0, notes: 0 };
  window.vibrations = 0;
  navigator.vibrate = () => ++window.vibrations > 0;
  for (const [source, kind] of [
    [AudioBufferSourceNode, 'noises'],
    [OscillatorNode, 'notes'],
  ]) {
    const { start } = source.prototype;
    source.prototype.start = function (...given) {
      window.sounds[kind]++;
      start.apply(this, given);
    };
  }
}

test('sound is off until asked for, and then remembered', async () => {
  const page = await host('<generala-game opponent="none"></generala-game>', { prepare: countSounds });
  const sounds = () => page.evaluate(() => window.sounds);
  await rollAndHold(page);
  await press(page, 'box-full');
  assert.deepEqual(await sounds(), { noises: 0, notes: 0 });
  assert.equal(await page.evaluate('vibrations'), 0);
  await press(page, 'Sound');
  await page.reload();
  await page.$eval('generala-game', scriptDice, '44444');
  await press(page, 'roll');
  const { noises, notes } = await sounds();
  assert.ok(noises >= 5 && notes > 0, `${noises} noises and ${notes} notes`);
  assert.ok((await page.evaluate('vibrations')) > 0);
});

test('with text at 200% on a phone, the odds leave the names of the combinations whole', async () => {
  const page = await host(`<div style="--generala-font-size: 30px">${GAME}</div>`);
  await press(page, 'Odds');
  const clipped = await page.$$eval('>>> tr:is(.escalera, .full, .poker, .generala) th span', (names) =>
    names.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth),
  );
  assert.deepEqual(clipped, [false, false, false, false]);
});

test('the full-screen button fills the screen, and leaves it again', async () => {
  const page = await host(GAME, { viewport: { width: 390, height: 844 } });
  await press(page, 'Full screen');
  await page.waitForFunction(
    () =>
      document.querySelector(':fullscreen')?.shadowRoot.querySelector('.frame').offsetHeight === innerHeight,
  );
  await press(page, 'Full screen');
  await page.waitForFunction(() => !document.fullscreenElement);
});
