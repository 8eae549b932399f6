import assert from 'node:assert/strict';
import { test } from 'node:test';
import { find, lazyPage, scriptDice, useBrowser } from '../../support/page/browser.js';

const { host, visit, visitText } = useBrowser();

/** In the page: how many rolls two taps on Roll make, by a clock that the test moves. */
async function rollsOfTwoTaps(game, gap) {
  const start = performance.now();
  for (const time of [start, start + gap]) {
    performance.now = () => time;
    game.shadowRoot
      .querySelector('[part=roll]')
      .dispatchEvent(
        Object.defineProperty(new MouseEvent('click', { bubbles: true }), 'timeStamp', { value: time }),
      );
    await game.updateComplete;
  }
  return game.state.roll;
}

for (const [gap, rolls] of [
  [450, 1],
  [750, 2],
]) {
  test(`with reduced motion, two taps on Roll ${gap} ms apart make ${rolls}`, async () => {
    const page = await host('<generala-game></generala-game>', {
      media: { 'prefers-reduced-motion': 'reduce' },
    });
    await page.$eval('generala-game', scriptDice);
    assert.equal(await page.$eval('generala-game', rollsOfTwoTaps, gap), rolls);
  });
}

test('a second window throws the dice too, and tells nothing until they land', async () => {
  const first = await host('<generala-game></generala-game>');
  const second = await visit(first.url());
  await second.$eval('generala-game', (game) => {
    const status = () => game.shadowRoot.querySelector('[part=status]').textContent.trim();
    window.atChange = new Promise((resolve) =>
      game.addEventListener('generala-change', () => game.updateComplete.then(() => resolve(status()))),
    );
  });
  await first.$eval('generala-game', scriptDice, '44422');
  await first.$eval('generala-game', (game) => game.roll());
  assert.equal(await second.evaluate(() => window.atChange), 'Your turn.');
  await find(second, '::-p-text(Full servida!)');
});

test('a computer that takes long says that it is thinking, until it plays', async () => {
  let sendSolver;
  const solver = new Promise((resolve) => (sendSolver = resolve));
  const page = await visitText(lazyPage('<generala-game opponent="expert" pace="instant"></generala-game>'), {
    intercept: (url) => url.includes('/solver') && solver,
  });
  await find(page, '>>> [part="roll"]');
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', (game) => game.roll() && game.score('ones'));
  await find(page, '::-p-text(Profe is thinking…)');
  sendSolver();
  await find(page, '::-p-text(Your turn.)');
});
