import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromBox, totalOf, useRankedServers } from '../../../support/node/ranked.js';
import { until } from '../../../support/node/until.js';
import { linkTo } from '../../../support/page/daily.js';
import {
  comeBack,
  DAY,
  dealt,
  guestTokenOf,
  HOUR,
  playOn,
  playRanked,
  pressAction,
  RANKED,
} from '../../../support/page/ranked.js';
import { useRooms } from '../../../support/page/rooms.js';

const { phone, visit, relayTo } = useRooms();
const { start, clock, database } = useRankedServers();

const reader = (server, { attributes = '', ...options } = {}) =>
  phone(server, { attributes: `${RANKED} ${attributes}`, ...options });

const firstHeard = (each, type) => until(async () => (await each.heard(type))[0]);

test('the first roll makes a guest, who plays alone by the server’s day and rules, and is ranked', async () => {
  const server = await start({ DAILY_RULES: 'family' });
  for (const first of [0, 3, 6])
    await server.playTry((await server.newGuest()).token, { choose: fromBox(first) });
  const ana = await reader(server, {
    entry: 'lazy',
    attributes: 'opponent="expert" daily-start="2020-01-01"',
  });
  const blank = await dealt(ana);
  assert.deepEqual(blank.daily, { day: '2027-03-01', number: 1, counts: true, streak: 0, ranked: true });
  assert.deepEqual([blank.seats.length, blank.seed, blank.rules.instantWin], [1, null, false]);
  assert.equal((await database.query('select id from generala_players')).length, 3);

  await ana.press('roll');
  await ana.reaches(({ roll }) => roll === 1);
  for (const action of ['hint', 'odds', 'undo', 'new-game'])
    assert.equal(await ana.call('can', action), false, action);
  assert.equal(await ana.call('undo'), false);
  const { totals } = await playRanked(ana);

  const token = await guestTokenOf(ana);
  const { you, spread, expertTotal } = await server.ranking(token);
  assert.deepEqual((await ana.call('save')).rules, (await server.day()).rules);
  assert.deepEqual(await firstHeard(ana, 'daily'), {
    day: '2027-03-01',
    total: totals[0],
    streak: 1,
    rank: you.rank,
    players: 4,
  });
  const below = spread.filter(({ total }) => total < you.total).reduce((sum, { count }) => sum + count, 0);
  const standing = below ? `Better than ${25 * below}% of 4 players` : `Place ${you.rank} of 4 players`;
  await ana.shows('result', new RegExp(`${standing}\\. Your choices gave away [\\d.]+ points`));
  await ana.shows('result', new RegExp(`The expert, same dice ${expertTotal} `));

  await ana.page.evaluate(() => addEventListener('generala-share', (event) => event.preventDefault()));
  await ana.call('shareResult');
  const { text, url } = await firstHeard(ana, 'share');
  assert.match(text, new RegExp(`#1, .* ${totals[0]} points[^]*same dice`));
  assert.equal(text.includes(standing), below > 0);
  assert.equal(url, ana.page.url());
  assert.deepEqual(
    ana.requests.filter((address) => address.includes(token)),
    [],
  );

  await ana.page.reload();
  await ana.shows('result', new RegExp(standing));
  assert.deepEqual([await ana.heard('daily'), await ana.heard('end')], [[], []]);
  assert.equal((await ana.call('history')).length, 1);
});

test('practice after the result leaves it standing, and has other dice', async () => {
  const ana = await reader(await start());
  const { totals } = await playRanked(ana);
  await firstHeard(ana, 'daily');
  await pressAction(ana, 'play-again');
  const { daily, seed, seats } = await ana.state();
  assert.deepEqual([daily.counts, daily.ranked, seed, seats.length], [false, false, 'daily:2027-03-01', 1]);
  await playOn(ana);
  await ana.shows('result', new RegExp(`This was practice\\. Your result for the day is ${totals[0]}`));
  assert.equal((await ana.heard('daily')).length, 1);
  await pressAction(ana, 'today');
  assert.deepEqual((await dealt(ana)).totals, totals);
});

test('a try goes on through a reload, a lost answer and a kill, and no move is made twice', async () => {
  let server = await start();
  const relay = await relayTo(server);
  const ana = await reader(relay);
  await playRanked(ana, 2);
  await ana.call('roll');
  const { dice } = await ana.reaches(({ roll }) => roll === 1);
  await ana.page.reload();
  assert.deepEqual((await dealt(ana)).dice, dice);

  const failures = ['unanswered'];
  relay.intercept = (_, body) => body?.move && failures.pop();
  await ana.call('roll');
  await ana.reaches(({ roll }) => roll === 2);
  await server.stop('SIGKILL');
  await ana.call('roll');
  await ana.shows('status', /No connection to the server, which keeps your game/);
  assert.equal(await ana.call('can', 'practice'), true);
  assert.equal(await ana.call('hold', 0), false);
  server = await server.restart();
  await ana.reaches(({ roll }) => roll === 3);
  const { totals } = await playRanked(ana);
  assert.equal(totalOf(await server.tryOf(await guestTokenOf(ana))), totals[0]);
  assert.equal((await ana.heard('roll')).length, 10);
});

test('a last box whose answer is lost is announced once', async () => {
  const relay = await relayTo(await start());
  const ana = await reader(relay);
  await playRanked(ana, 10);
  relay.intercept = (_, body) => (body?.move.type === 'score' ? 'unanswered' : undefined);
  await playRanked(ana);
  await firstHeard(ana, 'daily');
  await comeBack(ana);
  await ana.shows('result', /Nobody else has finished yet/);
  assert.equal((await ana.heard('daily')).length, 1);
});

test('a second window follows the same guest’s try, and only the one that ends it says so', async () => {
  const ana = await reader(await start());
  const beside = await visit(ana.page.url(), { beside: ana });
  await dealt(beside);
  await playRanked(ana, 1);
  await comeBack(beside);
  await beside.reaches(({ round }) => round === 2);
  await playRanked(beside);
  await firstHeard(beside, 'daily');
  await ana.reaches(({ result }) => result);
  await ana.shows('result', /Nobody else has finished yet/);
  assert.deepEqual(await ana.heard('daily'), []);
  assert.equal((await database.query('select id from generala_players')).length, 1);
});

test('a game begun before midnight has one more hour, and an untouched one makes way for the new day', async () => {
  const server = await start();
  const [early, late, idle] = [await reader(server), await reader(server), await reader(server)];
  for (const each of [early, late]) await playRanked(each, 1);
  await dealt(idle);
  clock.set('2027-03-02T00:20Z');

  await idle.call('roll');
  await idle.reaches(({ daily }) => daily?.day === '2027-03-02' && daily.number === 2 && daily.ranked);
  await early.page.reload();
  await early.shows('status', /You have (39|40) min to finish this game/);
  await playRanked(early);
  assert.equal((await firstHeard(early, 'daily')).day, '2027-03-01');
  await pressAction(early, 'today');
  assert.equal((await early.reaches(({ daily }) => daily?.day === '2027-03-02')).daily.streak, 1);

  clock.advance(HOUR);
  await late.call('roll');
  await late.shows('status', /The time for the game of Mar 1 has run out/);
  assert.equal(await late.call('roll'), false);
  await late.press('roll');
  await late.reaches(({ daily, phase }) => daily?.day === '2027-03-02' && phase === 'roll1');
});

test('a page that is left open moves to the server’s next day by itself', async () => {
  const server = await start();
  const ana = await reader(server);
  await dealt(ana);
  clock.set('2027-03-01T23:59:57Z');
  await comeBack(ana);
  await ana.reaches(({ daily }) => daily?.day === '2027-03-02' && daily.ranked);
});

test('a page that slept through midnight offers the new day, though no event tells it so', async () => {
  const ana = await reader(await start());
  await playRanked(ana);
  await ana.shows('result', /Next game in/);
  clock.advance(DAY);
  await ana.page.evaluate((slept) => {
    const { now } = Date;
    Date.now = () => now() + slept;
    window.game.requestUpdate();
  }, DAY);
  await ana.shows('button-today', /Today’s game/);
});

test('the ending has the day’s spread, and keeps up with the ranking that was last read', async () => {
  const server = await start();
  const ana = await reader(server);
  await playRanked(ana);
  await ana.shows('result', /Nobody else has finished yet/);
  await server.playTry((await server.newGuest()).token);
  await ana.call('showPanel', 'ranking');
  await ana.shows('panel', /of 2 players/);
  await ana.call('closePanel');
  await ana.shows('result', /of 2 players.*Everyone’s totals/);
  await ana.call('showPanel', 'calendar');
  await ana.shows('panel', /Your totals/);
});

test('a link to practice is played alone, as its sender played it', async () => {
  const query = linkTo(1, 'daily:2027-02-20', { instantWin: false }, 0, 150);
  const ana = await reader(await start(), { query });
  const { seats, daily } = await ana.reaches((state) => state.daily);
  assert.deepEqual([seats.length, daily.day, daily.counts], [1, '2027-02-20', false]);
});

test('a past day’s result dares nobody, as no link has its dice', async () => {
  const ana = await reader(await start());
  const { totals } = await playRanked(ana);
  clock.advance(DAY);
  await ana.page.reload();
  await dealt(ana);
  await ana.call('showPanel', 'calendar');
  await ana.press('button-day');
  await playOn(ana);
  await ana.page.evaluate(() => addEventListener('generala-share', (event) => event.preventDefault()));
  await ana.call('shareResult');
  assert.equal((await firstHeard(ana, 'share')).text, `Generala #1, Mar 1: ${totals[0]} points.`);
});

test('the calendar has the server’s days, and a past one is practice, after a reload too', async () => {
  const ana = await reader(await start());
  const { totals } = await playRanked(ana);
  clock.advance(DAY);
  await ana.page.reload();
  assert.equal((await dealt(ana)).daily.streak, 1);
  await ana.call('showPanel', 'calendar');
  await ana.shows('button-day', new RegExp(`March 1, 2027: ${totals[0]} points`));
  await ana.press('button-day');
  await playOn(ana, 1);
  await ana.page.reload();
  const { daily, round } = await ana.reaches((state) => state.daily?.number === 1);
  assert.deepEqual([daily.counts, daily.ranked, round], [false, false, 2]);
});

test('a room can be entered from a ranked try, which is there again afterwards', async () => {
  const ana = await phone(await start(), { attributes: 'daily ranked' });
  await playRanked(ana, 1);
  await ana.call('openRoom', 'Ana');
  assert.equal((await ana.state()).daily, undefined);
  const { daily, round } = await ana.page.evaluate(() => (void window.game.leaveRoom(), window.game.state));
  assert.deepEqual([daily.ranked, round], [true, 2]);
});
