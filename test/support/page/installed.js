import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { outputOf } from '../node/package.js';
import { playTurns, scriptDice } from './browser.js';

/** Adds the tests that every way to install must pass, for the app in `folder`/`app`. */
export function testInstalledGames(folder, app, visitText) {
  test('the engine plays a game in Node', () => {
    const { phase, cards } = JSON.parse(outputOf(join(folder, app), process.execPath, 'engine.js'));
    assert.equal(phase, 'finished');
    assert.equal(Object.keys(cards[1]).length, 11);
  });

  test('the single file plays a game in a page, as a module too', async () => {
    const page = await visitText(
      `<script type="module" src="/${app}/node_modules/generala-widget/dist/generala.js"></script>
      <link rel="stylesheet" href="/${app}/node_modules/generala-widget/themes/neon.css" />
      <generala-game pace="instant" opponent="champion"></generala-game>`,
    );
    await page.$eval('generala-game', scriptDice);
    assert.equal((await page.$eval('generala-game', playTurns)).phase, 'finished');
  });
}
