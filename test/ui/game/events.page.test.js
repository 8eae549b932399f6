import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, scriptDice, useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

/** A game whose events of this type have their details in `heard`. */
async function gameHeardFor(type) {
  const page = await host(`<generala-game pace="instant"></generala-game>
    <script>window.heard = []; document.addEventListener('${type}', ({ detail }) => heard.push(detail))</script>`);
  await page.$eval('generala-game', scriptDice);
  return page;
}

test('the page hears of a hint', async () => {
  const page = await gameHeardFor('generala-hint');
  await press(page, 'roll');
  await press(page, 'button-hint');
  await page.waitForFunction(() => window.heard.length);
  const [hint, ...others] = await page.evaluate(() => window.heard);
  assert.equal(hint.seat, 0);
  assert.equal(hint.move.type, 'roll');
  assert.deepEqual(others, []);
});

test('the page hears of a panel as it opens and closes', async () => {
  const page = await gameHeardFor('generala-panel');
  await press(page, 'button-help');
  await press(page, 'button-close');
  const panels = await page.evaluate(() => window.heard);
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
