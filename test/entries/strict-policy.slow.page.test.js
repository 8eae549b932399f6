import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterGuard, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { visitText } = useBrowser();

const POLICY =
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

test('under the strictest policy, a game against the champion is finished by keyboard alone', async () => {
  const page = await visitText(
    `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <script src="/dist/generala.js"></script>
    <generala-game opponent="champion" pace="instant" sound></generala-game>`,
  );
  await page.$eval('generala-game', scriptDice);
  await page.keyboard.press('Tab');
  for (let round = 1; round <= 11; round++) {
    for (const key of ['r', '5', 'r', 'r', 'ArrowDown', 'Enter']) {
      if (key === 'r') await afterGuard();
      await page.keyboard.press(key);
    }
    await page.waitForFunction(() => document.querySelector('generala-game').state.phase !== 'opponent');
  }
  assert.equal((await stateOf(page)).phase, 'finished');
});
