import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDevice } from '../../support/backups.js';
import { stateOf } from '../../support/page/browser.js';
import { assertShows, NOON, play, reloadAt, useDailyPages } from '../../support/page/daily.js';

const openAt = useDailyPages();

test("a backup file takes the streak and the day's result to another phone", async () => {
  const page = await openAt(NOON);
  for (const day of [23, 24, 25]) {
    await reloadAt(page, `2026-12-${day}T12:00-03:00`);
    await play(page);
  }
  const before = await stateOf(page);
  const [old, fresh] = [openDevice(), openDevice()];
  for (const [key, text] of await page.evaluate(() => Object.entries(localStorage))) old.items.set(key, text);
  await fresh.open(await old.save());
  await page.evaluate(
    (items) => {
      localStorage.clear();
      for (const [key, text] of items) localStorage.setItem(key, text);
    },
    [...fresh.items],
  );
  await page.reload();
  await assertShows(page, 'banner', /^Daily game · Dec 25 Streak: 3 days$/);
  assert.deepEqual(await stateOf(page), before);
});
