import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTurns, landed, press, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { host, visit } = useBrowser();

async function shownStats(page) {
  await press(page, 'Your record');
  const [best, games] = await page.$$eval('>>> dd', (all) =>
    all.map(({ textContent }) => Number(textContent)),
  );
  return { best, games };
}

test('a reload in mid-turn gives the same dice, holds and rolls left', async () => {
  const page = await host(
    '<generala-game rules="obligada" lang="es" players="Ana, Beto, Tito:expert, Ñato"></generala-game>',
  );
  await page.$eval('generala-game', scriptDice, '11345');
  await press(page, 'roll');
  await landed(page);
  await press(page, 'die');
  await press(page, 'roll');
  const before = await stateOf(page);
  assert.deepEqual([before.roll, before.held], [2, [true, false, false, false, false]]);
  await page.reload();
  assert.deepEqual(await stateOf(page), before);
});

test("after a reload in the computer's turn, it carries on from the dice it had", async () => {
  const page = await host('<generala-game pace="slow" seed="reload"></generala-game>');
  const dice = await page.$eval(
    'generala-game',
    (game) =>
      new Promise((resolve) => {
        game.roll();
        game.score('ones');
        game.addEventListener('generala-roll', ({ detail }) => resolve(detail.dice));
      }),
  );
  await page.reload();
  await press(page, 'roll');
  await page.waitForFunction(() => document.querySelector('generala-game').state.round === 2);
  const { turns } = await page.$eval('generala-game', (game) => game.save());
  assert.deepEqual(turns[1].throws[0].dice, dice);
});

test('a tab that comes back into view takes up the game as the other tab left it', async () => {
  const first = await host('<generala-game pace="instant"></generala-game>');
  await first.$eval('generala-game', scriptDice);
  await first.$eval('generala-game', playTurns, 1);
  const second = await visit(first.url());
  await second.$eval('generala-game', scriptDice);
  const later = await second.$eval('generala-game', playTurns, 2);
  await first.bringToFront();
  await first.waitForFunction(() => document.querySelector('generala-game').state.round === 4);
  assert.deepEqual(await stateOf(first), later);
});

test('a worse game in another tab does not lower the best total', async () => {
  const good = await host('<generala-game opponent="none"></generala-game>');
  const bad = await host('<generala-game players="Beto"></generala-game>');
  await good.bringToFront();
  await good.$eval('generala-game', scriptDice, '11112 22221 33331');
  const { totals } = await good.$eval('generala-game', playTurns);
  await bad.bringToFront();
  await bad.$eval('generala-game', scriptDice);
  assert.ok((await bad.$eval('generala-game', playTurns)).totals[0] < totals[0]);
  const { best, games } = await shownStats(bad);
  assert.deepEqual({ best, games }, { best: totals[0], games: 2 });
});
