import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDevice } from '../../support/backups.js';
import { useRankedServers } from '../../support/node/ranked.js';
import { stateOf } from '../../support/page/browser.js';
import { assertShows, NOON, play, reloadAt, useDailyPages } from '../../support/page/daily.js';
import { dealt, guestTokenOf, playRanked, RANKED } from '../../support/page/ranked.js';
import { useRooms } from '../../support/page/rooms.js';

const openAt = useDailyPages();
const { phone } = useRooms();
const { start } = useRankedServers();

async function deviceOf(page) {
  const device = openDevice();
  for (const [key, text] of await page.evaluate(() => Object.entries(localStorage)))
    device.items.set(key, text);
  return device;
}

/** Saves one page's backup file, and opens it in another's storage or else in an empty one. */
async function moveByBackup(from, to) {
  const device = to ? await deviceOf(to) : openDevice();
  await device.open(await (await deviceOf(from)).save());
  await (to ?? from).evaluate(
    (items) => {
      localStorage.clear();
      for (const [key, text] of items) localStorage.setItem(key, text);
    },
    [...device.items],
  );
  await (to ?? from).reload();
}

test("a backup file takes the streak and the day's result to another phone", async () => {
  const page = await openAt(NOON);
  for (const day of [23, 24, 25]) {
    await reloadAt(page, `2026-12-${day}T12:00-03:00`);
    await play(page);
  }
  const before = await stateOf(page);
  await moveByBackup(page);
  await assertShows(page, 'banner', /^Daily game · Dec 25 Streak: 3 days$/);
  assert.deepEqual(await stateOf(page), before);
});

test('it takes a guest and their ranked try to a new phone, but replaces no guest', async () => {
  const server = await start();
  const [old, fresh, used] = await Promise.all([1, 2, 3].map(() => phone(server, { attributes: RANKED })));
  const { cards } = await playRanked(old, 3);
  await moveByBackup(old.page, fresh.page);
  assert.deepEqual((await dealt(fresh)).cards, cards);

  await playRanked(used, 1);
  const token = await guestTokenOf(used);
  await moveByBackup(old.page, used.page);
  assert.deepEqual([(await dealt(used)).round, await guestTokenOf(used)], [2, token]);
});
