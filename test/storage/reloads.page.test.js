import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inProject } from '../../scripts/lib/project.mjs';
import { scratchFolder } from '../support/node/files.js';
import { playTurns, press, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { host, visit } = useBrowser();
const folder = scratchFolder();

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
  await press(page, 'die');
  await page.waitForSelector('>>> [part~="box"]:enabled', { visible: true });
  await press(page, 'roll');
  const before = await stateOf(page);
  assert.deepEqual([before.roll, before.held], [2, [true, false, false, false, false]]);
  await page.reload();
  assert.deepEqual(await stateOf(page), before);
});

test("after a reload in the computer's turn, it carries on from the dice it had", async () => {
  const page = await host('<generala-game pace="slow" seed="reload"></generala-game>');
  await page.$eval('generala-game', (game) => game.roll() && game.score('ones'));
  await page.waitForFunction(() => document.querySelector('generala-game').state.roll === 1);
  const { dice } = await stateOf(page);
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

test('a page opened from a file plays, with its accents', async () => {
  copyFileSync(inProject('dist/generala.js'), join(folder, 'generala.js'));
  writeFileSync(
    join(folder, 'page.html'),
    '<script src="generala.js"></script><generala-game lang="es" pace="instant" opponent="expert"></generala-game>',
  );
  const page = await visit(pathToFileURL(join(folder, 'page.html')).href);
  assert.match(await page.$eval('>>> [part~="status"]', (status) => status.textContent), /Tirá/);
  await page.$eval('generala-game', scriptDice);
  assert.equal((await page.$eval('generala-game', playTurns)).phase, 'finished');
});

test("a visitor's setup outlasts a reload when a script sets the table", async () => {
  const page = await host(
    `<generala-game setup></generala-game>
    <script>Object.assign(document.querySelector('generala-game'), { players: 'Ana', seed: 'today' })</script>`,
  );
  await page.locator('>>> dialog input').fill('Zoe');
  await press(page, 'button-start');
  await page.waitForSelector('>>> dialog:not([open])');
  assert.equal((await stateOf(page)).roll, 0);
  await press(page, 'roll');
  const before = await stateOf(page);
  assert.deepEqual([before.seats[0].name, before.roll], ['Zoe', 1]);
  await page.reload();
  assert.deepEqual(await stateOf(page), before);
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
