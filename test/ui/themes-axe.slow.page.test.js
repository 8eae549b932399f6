import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { playTurns, press, rollAndHold, useBrowser, violationsOn } from '../support/page/browser.js';

const { host } = useBrowser();

const GAME = '<generala-game pace="instant"></generala-game>';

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
