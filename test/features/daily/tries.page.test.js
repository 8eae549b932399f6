import assert from 'node:assert/strict';
import { test } from 'node:test';
import { find, press, stateOf, violationsOn } from '../../support/page/browser.js';
import {
  assertShows,
  BUENOS_AIRES,
  errorsOf,
  follow,
  GAME,
  linkToDay,
  NOON,
  play,
  reloadAt,
  restartBy,
  share,
  useDailyPages,
  wakeAt,
} from '../../support/page/daily.js';

const openAt = useDailyPages();

const DAILY = `daily ${BUENOS_AIRES}`;
const TOMORROW = '2026-12-26T12:00-03:00';

const dailyOf = async (page) => (await stateOf(page)).daily;

/** Ends with another total than `play` does. */
async function playOtherwise(page) {
  await page.$eval(GAME, (game) => game.roll() && game.score('doble'));
  return play(page);
}

async function startAs(page, name, rules) {
  await page.locator('>>> dialog input').fill(name);
  if (rules) await page.select('>>> dialog select:has([value=family])', rules);
  await press(page, 'button-start');
}

test('the result that counts stays the result', async () => {
  const page = await openAt(NOON);
  const first = await play(page);
  const shared = await share(page);
  await restartBy(page, 'button-play-again');
  assert.notDeepEqual((await playOtherwise(page)).totals, first.totals);
  assert.deepEqual(await share(page), shared);
  await assertShows(page, 'result', /Your result for the day is 18/);

  await restartBy(page, 'button-play-again');
  await play(page, 1);
  await page.reload();
  await press(page, 'Today’s result');
  await assertShows(page, 'panel', /This practice game will be lost/);
  await press(page, 'button-confirm');
  assert.deepEqual(await stateOf(page), first);
  assert.equal((await page.$eval(GAME, (game) => game.history())).length, 2);
});

test('state.daily tells of the game, and generala-daily of the end of the try, once', async () => {
  const page = await openAt(NOON, `${DAILY} daily-start="2026-12-01"`);
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ['end', 'daily'])
      addEventListener(`generala-${type}`, ({ detail }) => globalThis.heard.push(detail.day ? detail : type));
    addEventListener('generala-change', ({ detail }) => (globalThis.changed = detail.state));
  });
  const daily = { day: '2026-12-25', number: 25, counts: true, streak: 0, ranked: false };
  assert.deepEqual(await dailyOf(page), daily);
  await play(page);
  assert.deepEqual(await page.evaluate(() => globalThis.changed.daily), { ...daily, streak: 1 });
  assert.ok(await page.$eval(GAME, (game) => game.state === game.state));
  await page.$eval(GAME, (game) => game.newGame());
  assert.deepEqual((await play(page)).daily, { ...daily, counts: false, streak: 1 });
  assert.deepEqual(await page.evaluate(() => globalThis.heard), [
    'end',
    { day: '2026-12-25', total: 18, streak: 1, rank: null, players: null },
    'end',
  ]);
  await page.$eval(
    GAME,
    (game) => Object.assign(game, { dailyStart: '1/12/2026', shareUrl: 'javascript:1' }).updateComplete,
  );
  assert.equal((await dailyOf(page)).number, null);
  assert.match((await errorsOf(page)).join(), /daily-start must be a date.*share-url must be an address/);
});

test("today's game is offered beside an unfinished older one, which waits", async () => {
  const page = await openAt('2026-12-20T12:00-03:00');
  const { dice } = await page.$eval(GAME, (game) => game.roll() && game.state);
  await reloadAt(page, '2026-12-29T12:00-03:00');
  await assertShows(page, 'banner', /^Daily game · Dec 20$/);
  await press(page, 'button-today');
  await play(page);
  await page.reload();
  await assertShows(page, 'banner', /^Daily game · Dec 29 Streak: 1 day$/);
  await press(page, 'Finish the game of Dec 20');
  await page.reload();
  const older = await stateOf(page);
  assert.deepEqual([older.dice, older.daily.day, older.daily.counts], [dice, '2026-12-20', true]);
  await play(page);
  await assertShows(page, 'result', /Days played 2/);
});

test('the calendar has the days played, and past days from daily-start on as practice', async () => {
  const page = await openAt(NOON, `${DAILY} daily-start="2026-11-29"`);
  await play(page);
  await reloadAt(page, TOMORROW);
  const openDays = () =>
    page.$$eval('>>> [part~=button-day] .unseen', (all) => all.map((it) => it.textContent));
  await press(page, 'button-calendar');
  await find(page, '>>> [part~=button-day]');
  assert.deepEqual((await openDays()).slice(-2), ['December 25, 2026: 18 points', 'December 26, 2026']);
  assert.deepEqual(await violationsOn(page, GAME), []);
  await press(page, 'button-earlier-month');
  assert.deepEqual(await openDays(), ['November 29, 2026', 'November 30, 2026']);
  await press(page, 'November 30, 2026');
  const begun = await play(page, 2);
  assert.deepEqual(begun.daily, { day: '2026-11-30', number: 2, counts: false, streak: 1, ranked: false });
  await page.reload();
  assert.deepEqual(await stateOf(page), begun);
  await play(page);
  await assertShows(page, 'result', /Days played 1/);
  await restartBy(page, 'button-today');
  await assertShows(page, 'banner', /^No. 28 · Dec 26 Streak: 1 day$/);
});

test('with setup, other rules are practice, and the try is still to be played', async () => {
  const page = await openAt(NOON, `${DAILY} setup`);
  await startAs(page, 'Ana', 'family');
  await play(page);
  await assertShows(page, 'banner', /^Practice · Dec 25$/);
  await press(page, 'button-today');
  await page.reload();
  const { seats, rules, daily } = await play(page);
  assert.deepEqual([seats[0].name, rules.instantWin, daily.counts, daily.streak], ['Ana', false, true, 1]);
});

test("with setup, a friend's link goes on with the day's try, and compares with it", async () => {
  const page = await openAt(NOON, `${DAILY} setup`);
  await startAs(page, 'Ana');
  const { cards } = await play(page, 2);
  await follow(page, linkToDay('2026-12-25'));
  await assertShows(page, 'banner', /^Daily game · Dec 25 To beat: 150$/);
  assert.deepEqual((await stateOf(page)).cards, cards);
  await play(page);
  await page.$eval(GAME, (game) => game.newGame());
  await playOtherwise(page);
  await follow(page, linkToDay('2026-12-25'));
  await assertShows(page, 'result', /Ana 18 .*The challenge stands, 150 to your 18/);
});

test('a name from setup is remembered the next day, in a page that was left open', async () => {
  const page = await openAt(NOON, `${DAILY} setup`);
  await startAs(page, 'Ana');
  await play(page);
  await wakeAt(page, TOMORROW);
  await restartBy(page, 'button-today');
  const { seed, seats } = await stateOf(page);
  assert.deepEqual([seed, seats[0].name], ['daily:2026-12-26', 'Ana']);
});

test('a name that was typed at the table is remembered on later days', async () => {
  const page = await openAt(NOON);
  await page.$eval(GAME, (game) => game.rename(0, 'Ana'));
  await play(page);
  for (const time of [TOMORROW, '2026-12-30T12:00-03:00']) {
    await reloadAt(page, time);
    await assertShows(page, 'seat', /Ana/);
  }
});
