import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, stateOf, useBrowser } from '../../support/page/browser.js';

const { host, visit } = useBrowser();

const PAD = 'generala-scorepad';

test('a reload shows the table that this window had, not the one that another chose since', async () => {
  async function startAs(page, name) {
    await page.locator('>>> dialog input').fill(name);
    await page.locator('>>> [part~="button-start"]').click();
  }
  const first = await host('<generala-scorepad setup></generala-scorepad>');
  await startAs(first, 'Lu');
  const second = await visit(first.url());
  await press(second, 'button-new-game');
  await startAs(second, 'Zoe');
  await first.reload();
  const third = await visit(first.url());
  const firstNames = await Promise.all(
    [first, third].map(async (page) => (await stateOf(page, PAD)).seats[0].name),
  );
  assert.deepEqual(firstNames, ['Lu', 'Zoe']);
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
