import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, scriptDice, useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

test('the page hears of a hint, and of a panel as it opens and closes', async () => {
  const page = await host('<generala-game pace="instant"></generala-game>');
  await page.$eval('generala-game', scriptDice);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['generala-hint', 'generala-panel'])
      document.addEventListener(type, ({ detail }) => window.heard.push(detail));
  });
  await press(page, 'roll');
  await press(page, 'button-hint');
  await page.waitForFunction(() => window.heard.length);
  await press(page, 'button-help');
  await press(page, 'button-close');
  const [hint, ...panels] = await page.evaluate(() => window.heard);
  assert.equal(hint.seat, 0);
  assert.equal(hint.move.type, 'roll');
  assert.deepEqual(panels, [{ panel: 'help' }, { panel: null }]);
});

for (const [tag, play] of [
  ['generala-game', (game) => game.roll()],
  ['generala-scorepad', (pad) => pad.write(0, 'ones', 3)],
]) {
  test(`a script below ${tag} hears a bad attribute and a resumed game, once each`, async () => {
    const page = await host(
      `<${tag} rules="nope"></${tag}>
      <script>
        window.heard = [];
        for (const kind of ['change', 'error'])
          document.querySelector('${tag}').addEventListener('generala-' + kind, () => heard.push(kind));
      </script>`,
    );
    await page.$eval(tag, play);
    await page.reload();
    assert.deepEqual(await page.evaluate('heard.sort()'), ['change', 'error']);
  });
}
