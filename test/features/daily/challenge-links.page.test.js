import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, stateOf, violationsOn } from '../../support/page/browser.js';
import {
  assertShows,
  errorsOf,
  follow,
  GAME,
  linkTo,
  linkToDay,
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

/** As version 1 wrote it: the seed `mate-ñ`, a wild ace, a doble that wins, the second seat and 187 points. */
const FIRST_LINK = '?generala=WzEsIm1hdGUtw7EiLHsid2lsZEFjZSI6dHJ1ZSwiZG9ibGVXaW5zIjp0cnVlfSwxLDE4N10';

test('a friend with a fresh profile gets the same dice and rules, and the total to beat', async () => {
  const page = await openAt(NOON, 'share rules="wild-ace" doble-wins instant-win="false"');
  const own = await play(page);
  const [[, { url }]] = await share(page);

  const plain = await openAt(NOON, 'share');
  const profile = await page.browser().createBrowserContext();
  const friend = await profile.newPage();
  await friend.goto(new URL(new URL(url).search, plain.url()).href);
  await assertShows(friend, 'banner', new RegExp(`To beat: ${own.totals[0]}`));
  const { rules, cards, dice } = await play(friend);
  assert.deepEqual([rules, cards, dice], [own.rules, own.cards, own.dice]);
  assert.equal(rules.dobleWins, true);
  await assertShows(friend, 'status', /You tied the challenge/);
  await profile.close();
});

test("a link of version 1 opens, and the visitor's own game waits", async () => {
  const page = await openAt(NOON, 'share');
  const own = await play(page, 2);
  await follow(page, `${FIRST_LINK}&q=a%20b`);
  await assertShows(page, 'banner', /To beat: 187/);
  const { seed, rules, seats } = await stateOf(page);
  assert.deepEqual([seed, rules.wildAce, rules.dobleWins], ['mate-ñ', true, true]);
  assert.deepEqual(
    seats.map(({ level }) => level),
    ['classic', null],
  );
  await press(page, 'button-my-game');
  assert.deepEqual(await stateOf(page), own);
  assert.equal(await page.evaluate(() => location.search), '?q=a%20b');
  await page.reload();
  assert.deepEqual(await stateOf(page), own);
});

test("today's link is the day's first try", async () => {
  const page = await openAt(NOON);
  await follow(page, linkToDay('2026-12-25'));
  await assertShows(page, 'banner', /^Daily game · Dec 25 To beat: 150$/);
  const { totals } = await play(page);
  await follow(page, '?');
  await assertShows(page, 'banner', /Streak: 1 day/);
  assert.deepEqual((await stateOf(page)).totals, totals);
});

test("today's link with other rules is practice, and makes no streak", async () => {
  const page = await openAt(NOON);
  await follow(page, linkTo(1, 'daily:2026-12-25', { instantWin: false, fullPoints: 500 }, 0, 150));
  await assertShows(page, 'banner', /^Practice · Dec 25 To beat: 150/);
  assert.equal((await play(page)).assisted, true);
  await follow(page, '?');
  await assertShows(page, 'banner', /^Daily game · Dec 25$/);
});

test("today's link does not lose yesterday's game under way", async () => {
  const page = await openAt('2026-12-24T23:50-03:00');
  const own = await play(page, 2);
  await wakeAt(page, NOON);
  await follow(page, linkToDay('2026-12-25'));
  const challenge = await play(page, 1);
  await press(page, 'button-my-game');
  assert.deepEqual(await stateOf(page), own);
  await page.reload();
  assert.deepEqual(await stateOf(page), own);
  await play(page);
  await restartBy(page, 'button-today');
  assert.deepEqual(await stateOf(page), { ...challenge, daily: { ...challenge.daily, streak: 1 } });
});

test("an earlier day's link plays as practice", async () => {
  const page = await openAt(NOON);
  await follow(page, linkToDay('2026-12-24'));
  await assertShows(page, 'banner', /^Practice · Dec 24 To beat: 150/);
  const { seed, assisted } = await play(page);
  assert.deepEqual([seed, assisted], ['daily:2026-12-24', true]);
  await restartBy(page, 'button-today');
  await assertShows(page, 'banner', /^Daily game · Dec 25$/);
});

test('a damaged or huge link gets a short message and the ordinary game', async () => {
  const page = await openAt(NOON);
  const markup = '<img src="/missing.png">';
  for (const link of [
    FIRST_LINK.slice(0, -9),
    `?generala=${'A'.repeat(10_000)}`,
    `?generala=${encodeURIComponent(markup)}`,
    linkTo(2, 'seed', {}, 0, 100),
    linkTo(1, 'seed', { [markup]: true }, 0, 100),
    linkTo(1, 'seed', {}, 12, 100),
    linkTo(1, 'seed', {}, 0, markup),
  ]) {
    await follow(page, link);
    await assertShows(page, 'banner', /^Daily game · Dec 25 That link is damaged[^<]*$/);
    assert.equal(await seedOf(page), 'daily:2026-12-25');
    assert.match((await errorsOf(page)).join('\n'), /^the challenge .{1,400}$/);
  }
});

test('only a game with share reads a link', async () => {
  const page = await openAt(NOON, '');
  await follow(page, FIRST_LINK);
  assert.equal(await seedOf(page), null);
});

test('axe finds nothing in a challenge or its result', async () => {
  const page = await openAt(NOON);
  await follow(page, linkToDay('2026-12-24'));
  assert.deepEqual(await violationsOn(page, GAME), []);
  await play(page);
  await assertShows(page, 'status', /the expert made/);
  assert.deepEqual(await violationsOn(page, GAME), []);
});

test('a link survives what a sentence adds to its end', async () => {
  const page = await openAt(NOON);
  for (const end of [')', '.', ').', '%20Play!', '?fbclid=1']) {
    await follow(page, linkToDay('2026-12-25') + end);
    await assertShows(page, 'banner', /To beat: 150$/);
  }
});

test("tomorrow's link does not become tomorrow's try", async () => {
  const page = await openAt(NOON);
  for (const [day, turns] of [
    ['2026-12-26', undefined],
    ['2026-12-28', 2],
  ]) {
    await follow(page, linkToDay(day));
    await play(page, turns);
    await reloadAt(page, `${day}T12:00-03:00`);
    await assertShows(page, 'banner', /^Practice/);
    await follow(page, '?');
    await assertShows(page, 'banner', /^Daily game · Dec \d+$/);
    assert.deepEqual((await stateOf(page)).cards, [{}]);
    await play(page);
    await assertShows(page, 'banner', /Streak: 1 day$/);
  }
});

test('a link takes only the game that it is for', async () => {
  const others = ['daily seed="club"', 'share', 'share rules="family"', 'share seed="mate"'];
  const page = await openAt(NOON, undefined, others.map((each) => `<${GAME} ${each}></${GAME}>`).join(''));
  const takers = async (link) => {
    await follow(page, link);
    return page.$$eval(GAME, (games) => games.flatMap((game, index) => (game.can('my-game') ? index : [])));
  };
  const { rules: family } = await page.$eval('[rules=family]', ({ state }) => state);
  assert.deepEqual(await takers(linkToDay('2026-12-24')), [0]);
  assert.deepEqual(await takers(linkTo(1, 'club:2026-12-24', {}, 0, 150)), [1]);
  assert.deepEqual(await takers(linkTo(1, 'any', {}, 0, 150)), [2]);
  assert.deepEqual(await takers(linkTo(1, 'any', family, 0, 150)), [3]);
  assert.deepEqual(await takers(linkTo(1, 'mate', { chance: true }, 0, 150)), [4]);
});
