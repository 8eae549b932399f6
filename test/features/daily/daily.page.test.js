import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../../support/node/files.js';
import { stateOf } from '../../support/page/browser.js';
import {
  assertShows,
  BUENOS_AIRES,
  errorsOf,
  GAME,
  NOON,
  play,
  reloadAt,
  restartBy,
  seedOf,
  share,
  useDailyPages,
  wakeAt,
} from '../../support/page/daily.js';

const openAt = useDailyPages();

test("the day is that of time-zone, else the visitor's, and a day has the same dice everywhere", async () => {
  const firstRoll = async (visitorsZone, attributes) => {
    const page = await openAt('2026-12-25T22:00-03:00', `persist="false" ${attributes}`);
    await page.emulateTimezone(visitorsZone);
    await page.reload();
    const { seed, dice, rules } = await page.$eval(GAME, (game) => game.roll() && game.state);
    await page.close();
    return { seed, dice, instantWin: rules.instantWin };
  };
  const inLima = await firstRoll('America/Lima', 'daily');
  assert.deepEqual([inLima.seed, inLima.instantWin], ['daily:2026-12-25', false]);
  assert.deepEqual(await firstRoll('Asia/Tokyo', `daily ${BUENOS_AIRES}`), inLima);
  const club = await firstRoll('Asia/Tokyo', 'daily seed="club" instant-win');
  assert.deepEqual([club.seed, club.instantWin], ['club:2026-12-26', true]);
});

test("an unknown zone is reported with a good one, and the visitor's own is used", async () => {
  const page = await openAt('2026-12-25T22:00-03:00', 'daily time-zone="Argentina"');
  await page.emulateTimezone('Asia/Tokyo');
  await page.reload();
  assert.equal(await seedOf(page), 'daily:2026-12-26');
  assert.match((await errorsOf(page)).join(), /time-zone.*America\/Argentina\/Buenos_Aires/);
});

test("a game under way at midnight is finished on its own day, and then today's is offered", async () => {
  const page = await openAt('2026-12-25T23:50-03:00');
  const before = await play(page, 2);
  await wakeAt(page, '2026-12-26T00:10-03:00');
  assert.deepEqual(await stateOf(page), before);
  await page.reload();
  assert.deepEqual(await stateOf(page), before);
  await play(page);
  await assertShows(page, 'banner', /^Daily game · Dec 25 Streak: 1 day$/);
  await assertShows(page, 'button-today', /Today’s game/);
  await page.reload();
  await assertShows(page, 'banner', /^Daily game · Dec 26 Streak: 1 day$/);
});

test('a page left open overnight notices the new day', async () => {
  const page = await openAt(NOON);
  const stopClockAt = (time) => page.evaluate((now) => (globalThis.stoppedAt = now && Date.parse(now)), time);
  await stopClockAt('2026-12-26T23:59:59-03:00');
  await wakeAt(page, '2026-12-27T00:00:01-03:00');
  await assertShows(page, 'banner', /Dec 26/);
  await stopClockAt(undefined);
  await assertShows(page, 'banner', /Dec 27/);
  await play(page);
  await wakeAt(page, '2026-12-28T08:00-03:00');
  await restartBy(page, 'button-today');
  assert.equal(await seedOf(page), 'daily:2026-12-28');
});

test("the first try counts and is set beside the expert's, and later ones are practice", async () => {
  const page = await openAt(NOON);
  const { totals, assisted } = await play(page);
  assert.equal(assisted, false);
  await assertShows(page, 'status', new RegExp(`You made ${totals[0]}; the expert made \\d{3} of the same`));
  await restartBy(page, 'button-play-again');
  await assertShows(page, 'banner', /^Practice · Dec 25 Streak: 1 day$/);
  await play(page);
  await page.reload();
  await assertShows(page, 'banner', /^Practice · Dec 25 Streak: 1 day$/);
});

test('a first try that is given up is still the first', async () => {
  const page = await openAt(NOON);
  await play(page, 1);
  await page.$eval(GAME, (game) => game.newGame());
  await play(page);
  await assertShows(page, 'banner', /^Practice · Dec 25$/);
  assert.match((await share(page))[0][1].text, /In practice/);
});

for (const [hours, days, left] of [
  [23, ['2027-03-27T23:30+01:00', '2027-03-28T00:30+01:00', '2027-03-29T00:05+02:00'], '22 h 30'],
  [25, ['2026-10-24T00:05+02:00', '2026-10-25T00:30+02:00', '2026-10-26T23:30+01:00'], '24 h 30'],
]) {
  test(`three days running make a streak, though one has ${hours} hours`, async () => {
    const page = await openAt(days[0], 'daily time-zone="Europe/Madrid"');
    for (const [index, time] of days.entries()) {
      await reloadAt(page, time);
      assert.equal((await play(page)).seed, `daily:${time.slice(0, 10)}`);
      await assertShows(page, 'banner', new RegExp(`Streak: ${index + 1} day`));
      if (index === 1) await assertShows(page, 'status', new RegExp(`Next game in ${left} min`));
    }
    assert.match((await share(page))[0][1].text, /3 days running/);
  });
}

test('a daily log of version 1 carries its streak on, until a whole day is missed', async () => {
  const page = await openAt(NOON);
  const log = readFixture('daily-v1.json');
  await page.evaluate((text) => localStorage.setItem('generala::daily:daily:', text), log);
  await page.reload();
  await assertShows(page, 'banner', /Streak: 2 days/);
  await play(page);
  await assertShows(page, 'banner', /Streak: 3 days/);
  await reloadAt(page, '2026-12-27T00:01-03:00');
  await assertShows(page, 'banner', /^Daily game · Dec 27$/);
});

test('a clock set back loses no game and no streak', async () => {
  const page = await openAt('2026-12-24T12:00-03:00');
  await play(page);
  await reloadAt(page, NOON);
  const before = await play(page, 3);
  await reloadAt(page, '2026-12-20T12:00-03:00');
  assert.deepEqual(await stateOf(page), before);
  await play(page);
  await page.reload();
  await play(page);
  await reloadAt(page, '2026-12-26T12:00-03:00');
  await assertShows(page, 'banner', /^Daily game · Dec 26 Streak: 2 days$/);
});
