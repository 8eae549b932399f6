import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../../support/node/files.js';
import { playTurns, press, stateOf, useBrowser, violationsOn } from '../../support/page/browser.js';

const { host } = useBrowser();

const GAME = 'generala-game';
const BUENOS_AIRES = 'time-zone="America/Argentina/Buenos_Aires"';
const NOON = '2026-12-25T12:00-03:00';

/** As version 1 wrote it: the seed `mate-ñ`, a wild ace, a doble that wins, the second seat and 187 points. */
const FIRST_LINK = '?generala=WzEsIm1hdGUtw7EiLHsid2lsZEFjZSI6dHJ1ZSwiZG9ibGVXaW5zIjp0cnVlfSwxLDE4N10';

const linkTo = (...fields) => `?generala=${Buffer.from(JSON.stringify(fields)).toString('base64url')}`;
const linkToDay = (day) => linkTo(1, `daily:${day}`, { instantWin: false }, 0, 150);

/** In the page: a clock that runs on from wherever it is set, across reloads, and a list of the errors. */
function instrument(start) {
  const realNow = Date.now;
  globalThis.setClock = (time) => (sessionStorage.ahead = Date.parse(time) - realNow());
  if (!sessionStorage.ahead) globalThis.setClock(start);
  Date.now = () => realNow() + Number(sessionStorage.ahead);
  globalThis.errors = [];
  addEventListener('generala-error', ({ detail }) => globalThis.errors.push(detail.message));
}

const at = (time) => ({ prepare: `(${instrument})('${time}')` });
const open = (time, attributes = `daily ${BUENOS_AIRES}`) =>
  host(`<${GAME} opponent="none" pace="instant" ${attributes}></${GAME}>`, at(time));
const follow = (page, query) => page.goto(new URL(query, page.url()).href);
const play = (page, turns) => page.$eval(GAME, playTurns, turns);
const seedOf = async (page) => (await stateOf(page)).seed;
const errorsOf = (page) => page.evaluate(() => globalThis.errors);

/** Sets the clock as a device does while it sleeps. */
const wakeAt = (page, time) =>
  page.evaluate((now) => {
    globalThis.setClock(now);
    document.dispatchEvent(new Event('visibilitychange'));
  }, time);

async function reloadAt(page, time) {
  await page.evaluate((now) => globalThis.setClock(now), time);
  await page.reload();
}

/** Waits until a part's text matches. */
async function assertShows(page, part, pattern) {
  const read = () =>
    page.$eval(`>>> [part~="${part}"]`, ({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
  const deadline = Date.now() + 20_000;
  while (!pattern.test(await read()) && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 50));
  assert.match(await read(), pattern);
}

/** A button that starts another game ignores presses for longer than the others after a game's end. */
async function restartBy(page, part) {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await press(page, part);
}

/** Stands in for the share sheet and the clipboard. Each takes the message, or fails with the error named. */
const fakeSharing = (page, failures = {}) =>
  page.evaluate(({ sheet, clipboard }) => {
    globalThis.sent = [];
    const way = (name, failure) => async (message) => {
      if (failure) throw new DOMException('refused', failure);
      globalThis.sent.push([name, message]);
    };
    navigator.share = sheet === 'missing' ? undefined : way('sheet', sheet);
    navigator.clipboard.writeText = way('clipboard', clipboard);
  }, failures);

async function share(page, failures) {
  await fakeSharing(page, failures);
  await press(page, 'button-share');
  return page.evaluate(() => globalThis.sent);
}

test("the day is that of time-zone, else the visitor's, and a day has the same dice everywhere", async () => {
  const firstRoll = async (visitorsZone, attributes) => {
    const page = await open('2026-12-25T22:00-03:00', `persist="false" ${attributes}`);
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
  const page = await open('2026-12-25T22:00-03:00', 'daily time-zone="Argentina"');
  await page.emulateTimezone('Asia/Tokyo');
  await page.reload();
  assert.equal(await seedOf(page), 'daily:2026-12-26');
  assert.match((await errorsOf(page)).join(), /time-zone.*America\/Argentina\/Buenos_Aires/);
});

test("a game under way at midnight is finished on its own day, and then today's is offered", async () => {
  const page = await open('2026-12-25T23:50-03:00');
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
  const page = await open(NOON);
  await wakeAt(page, '2026-12-26T23:59:57-03:00');
  await assertShows(page, 'banner', /Dec 26/);
  await assertShows(page, 'banner', /Dec 27/);
  await play(page);
  await wakeAt(page, '2026-12-28T08:00-03:00');
  await restartBy(page, 'button-today');
  assert.equal(await seedOf(page), 'daily:2026-12-28');
});

test("the first try counts and is set beside the expert's, and later ones are practice", async () => {
  const page = await open(NOON);
  const { totals, assisted } = await play(page);
  assert.equal(assisted, false);
  await assertShows(page, 'status', new RegExp(`You made ${totals[0]}; the expert made \\d{3} of the same`));
  await restartBy(page, 'button-play-again');
  await assertShows(page, 'banner', /^Practice · Dec 25 Streak: 1 day$/);
  await play(page);
  await page.reload();
  await assertShows(page, 'banner', /^Practice · Dec 25 Streak: 1 day$/);
  assert.match((await share(page))[0][1].text, /In practice/);
});

test('a first try that is given up is still the first', async () => {
  const page = await open(NOON);
  await play(page, 1);
  await page.$eval(GAME, (game) => game.newGame());
  await play(page);
  await assertShows(page, 'banner', /^Practice · Dec 25$/);
});

for (const [hours, days, left] of [
  [23, ['2027-03-27T23:30+01:00', '2027-03-28T00:30+01:00', '2027-03-29T00:05+02:00'], '22 h 30'],
  [25, ['2026-10-24T00:05+02:00', '2026-10-25T00:30+02:00', '2026-10-26T23:30+01:00'], '24 h 30'],
]) {
  test(`three days running make a streak, though one has ${hours} hours`, async () => {
    const page = await open(days[0], 'daily time-zone="Europe/Madrid"');
    for (const [index, time] of days.entries()) {
      await reloadAt(page, time);
      assert.equal((await play(page)).seed, `daily:${time.slice(0, 10)}`);
      await assertShows(page, 'banner', new RegExp(`Streak: ${index + 1} day`));
      if (index === 1) await assertShows(page, 'status', new RegExp(`Next game in ${left} min`));
    }
    assert.match((await share(page))[0][1].text, /3 days running/);
  });
}

test('a diary of version 1 carries its streak on, until a whole day is missed', async () => {
  const page = await open(NOON);
  const diary = readFixture('daily-v1.json');
  await page.evaluate((text) => localStorage.setItem('generala::daily:daily:', text), diary);
  await page.reload();
  await assertShows(page, 'banner', /Streak: 2 days/);
  await play(page);
  await assertShows(page, 'banner', /Streak: 3 days/);
  await reloadAt(page, '2026-12-27T00:01-03:00');
  await assertShows(page, 'banner', /^Daily game · Dec 27$/);
});

test('a clock set back loses no game and no streak', async () => {
  const page = await open('2026-12-24T12:00-03:00');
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

test("Share gives the sheet a text in the player's language, and a link with the page's parameters", async () => {
  const page = await open(NOON, `daily lang="es" ${BUENOS_AIRES}`);
  await follow(page, '?q=a%20b&flag&generala=old#game');
  const { totals } = await play(page);
  const text = `Generala, 25 dic: ${totals[0]} puntos. ¿Lo superás con los mismos dados?`;
  const code = linkTo(1, 'daily:2026-12-25', { instantWin: false }, 0, totals[0]).slice(1);
  const url = new URL(`?q=a%20b&flag&${code}#game`, page.url()).href;
  assert.deepEqual(await share(page), [['sheet', { text, url }]]);
});

test('with no sheet Share copies, and with no clipboard either it shows the text selected', async () => {
  const page = await open(NOON);
  await play(page);
  assert.deepEqual(await share(page, { sheet: 'AbortError' }), []);
  const [[way, copied]] = await share(page, { sheet: 'missing' });
  assert.equal(way, 'clipboard');
  assert.match(copied, /^Generala, Dec 25: .*\nhttp.*\?generala=[\w-]+$/);
  await assertShows(page, 'status', /^Copied/);
  const announced = await page.$$eval('>>> [aria-live], [role="status"]', (all) =>
    all.map((it) => it.textContent),
  );
  assert.match(announced.join(), /Copied/);

  await share(page, { sheet: 'NotAllowedError', clipboard: 'NotAllowedError' });
  const area = await page.waitForSelector('>>> textarea:focus');
  assert.equal(await area.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), copied);
  assert.deepEqual(await violationsOn(page, GAME), []);
});

test('generala-share tells the page first, which can cancel it', async () => {
  const page = await open(NOON);
  await play(page);
  const [[, message]] = await share(page);
  await page.evaluate(() =>
    addEventListener('generala-share', (event) => {
      globalThis.heard = event.detail;
      event.preventDefault();
    }),
  );
  assert.deepEqual(await share(page), []);
  assert.deepEqual(await page.evaluate(() => globalThis.heard), message);
});

test('a friend with a fresh profile gets the same dice and rules, and the total to beat', async () => {
  const page = await open(NOON, 'share rules="wild-ace" doble-wins instant-win="false"');
  const own = await play(page);
  const [[, { url }]] = await share(page);

  const plain = await open(NOON, 'share');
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
  const page = await open(NOON, 'share');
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
  const page = await open(NOON);
  await follow(page, linkToDay('2026-12-25'));
  await assertShows(page, 'banner', /^Daily game · Dec 25 To beat: 150$/);
  const { totals } = await play(page);
  await follow(page, '?');
  await assertShows(page, 'banner', /Streak: 1 day/);
  assert.deepEqual((await stateOf(page)).totals, totals);
});

test("today's link with other rules is practice, and makes no streak", async () => {
  const page = await open(NOON);
  await follow(page, linkTo(1, 'daily:2026-12-25', { instantWin: false, fullPoints: 500 }, 0, 150));
  await assertShows(page, 'banner', /^Practice · Dec 25 To beat: 150/);
  assert.equal((await play(page)).assisted, true);
  await follow(page, '?');
  await assertShows(page, 'banner', /^Daily game · Dec 25$/);
});

test("today's link does not lose yesterday's game under way", async () => {
  const page = await open('2026-12-24T23:50-03:00');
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
  assert.deepEqual(await stateOf(page), challenge);
});

test("an earlier day's link plays as practice", async () => {
  const page = await open(NOON);
  await follow(page, linkToDay('2026-12-24'));
  await assertShows(page, 'banner', /^Practice · Dec 24 To beat: 150/);
  const { seed, assisted } = await play(page);
  assert.deepEqual([seed, assisted], ['daily:2026-12-24', true]);
  await restartBy(page, 'button-today');
  await assertShows(page, 'banner', /^Daily game · Dec 25$/);
});

test('a damaged or huge link gets a short message and the ordinary game', async () => {
  const page = await open(NOON);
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
  const page = await open(NOON, '');
  await follow(page, FIRST_LINK);
  assert.equal(await seedOf(page), null);
});

test('axe finds nothing in a challenge or its result', async () => {
  const page = await open(NOON);
  await follow(page, linkToDay('2026-12-24'));
  assert.deepEqual(await violationsOn(page, GAME), []);
  await play(page);
  await assertShows(page, 'status', /the expert made/);
  assert.deepEqual(await violationsOn(page, GAME), []);
});
