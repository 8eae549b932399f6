import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newClock } from '../../support/node/clock.js';
import { assertCause, useRankedServers, userToken } from '../../support/node/ranked.js';
import { DAY, MINUTE } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, clock, start, rowsIn } = useRankedServers();

const ROLL = { type: 'roll' };
const [ANA, BETO, CARO] = ['ana', 'beto', 'caro'].map((sub) => userToken({ sub }));

/** When a day ends, to the minute. */
async function endOf(server, day) {
  const { endsIn } = await server.day(day);
  return new Date(Math.round((clock.now() + endsIn) / MINUTE) * MINUTE).toISOString().slice(0, 16);
}

test('days are numbered from the first, and one to come or never dealt is not found', async () => {
  const server = await start();
  const { day, number, secret, admitsGuests, rules } = await server.day();
  assert.deepEqual(
    [day, number, secret, admitsGuests, rules.instantWin],
    ['2027-03-01', 1, null, true, false],
  );
  assert.equal(await endOf(server, day), '2027-03-02T00:00');
  clock.advance(3 * DAY);
  assert.equal((await server.day('2027-03-04')).number, 4);
  const causes = {
    '2027-03-05': /to come/,
    '2027-03-02': /nothing was dealt/,
    '2020-01-01': /nothing/,
    '2027-02-30': /a date/,
  };
  for (const [name, words] of Object.entries(causes))
    for (const path of ['', '/game', '/ranking'])
      assertCause(await server.ask('GET', `/daily/${name}${path}`, { token: ANA }), 404, 'no_day', words);
  assert.equal((await rowsIn('days')).length, 2);
});

test('a game begun before midnight has one more hour, in which no other begins', async () => {
  const server = await start();
  const day = '2027-03-01';
  clock.set('2027-03-01T23:58Z');
  await server.playTry(ANA, { moves: 5 });
  const betos = await server.playTry(BETO, { moves: 5 });
  clock.set('2027-03-02T00:58Z');
  assert.deepEqual([(await server.day()).day, (await server.profile(ANA)).unfinished], ['2027-03-02', day]);
  assertCause(await server.sendMove(CARO, { version: 0 }, ROLL, day), 422, 'day_over', /no try can begin/);
  await server.playTry(ANA, { day });
  clock.set('2027-03-02T01:00Z');
  assertCause(await server.sendMove(BETO, betos, ROLL, day), 422, 'day_over', /closed/);
  const { days, unfinished } = await server.profile(BETO);
  assert.deepEqual([days, unfinished, await server.tryOf(BETO, day)], [{ [day]: null }, null, betos]);
  assert.deepEqual([(await server.ranking(ANA, day)).players, (await server.ranking()).players], [1, 0]);
});

// In Santiago the clocks change at midnight, in the very hour that a late game has.
for (const [change, day, ends, nextEnds] of [
  ['back', '2027-04-03', '2027-04-04T04:00', '2027-04-05T04:00'],
  ['forward', '2027-09-04', '2027-09-05T04:00', '2027-09-06T03:00'],
]) {
  test(`a game goes on while the clocks go ${change}, and its hour is a real one`, async () => {
    const end = Date.parse(`${ends}Z`);
    clock.set(end - 70 * MINUTE);
    const server = await start({ DAILY_TIME_ZONE: 'America/Santiago' });
    await server.playTry(ANA, { moves: 3 });
    clock.set(end - 5 * MINUTE);
    assert.equal((await server.playTry(ANA, { moves: 3 })).version, 6);
    assert.deepEqual([(await server.day()).day, await endOf(server, day)], [day, ends]);
    clock.set(end + 58 * MINUTE);
    assert.deepEqual([(await server.day()).number, await endOf(server)], [2, nextEnds]);
    await server.playTry(ANA, { day });
    await server.playTry(ANA);
    assert.deepEqual([(await server.day(day)).secret, (await server.profile(ANA)).streak], [null, 2]);
    clock.set(end + 60 * MINUTE);
    assert.ok((await server.day(day)).secret);
  });
}

test('a new zone and new rules take effect from the next day, and no date comes twice', async () => {
  const first = await start();
  const before = await first.day();
  await first.playTry(ANA, { moves: 3 });
  const west = await start({ DAILY_TIME_ZONE: 'America/Montevideo', DAILY_RULES: 'family' });
  assert.deepEqual({ ...(await west.day()), endsIn: 0 }, { ...before, endsIn: 0 });
  assert.equal((await west.playTry(ANA)).record.turns.length, 11);

  // It is still the 1st in Montevideo.
  clock.set('2027-03-02T00:10Z');
  const { day, number, rules } = await west.day();
  assert.deepEqual(
    [day, number, rules.doble, await endOf(west)],
    ['2027-03-02', 2, false, '2027-03-03T03:00'],
  );
  assert.equal((await west.playTry(ANA)).record.turns.length, 10);

  const east = await start({
    DAILY_TIME_ZONE: 'Asia/Tokyo',
    DAILY_RULES: '{"fullPoints":35,"dobleWins":true}',
  });
  clock.set('2027-03-03T02:50Z');
  assert.equal((await east.day()).day, '2027-03-02');
  clock.set('2027-03-03T03:10Z');
  const third = await east.day();
  assert.deepEqual([third.day, third.rules.fullPoints, third.rules.dobleWins], ['2027-03-03', 35, undefined]);
  assert.equal(await endOf(east), '2027-03-03T15:00');
});

test('servers that race begin one day and close it with one secret, even if their zones differ', async () => {
  const servers = await Promise.all(
    ['Pacific/Auckland', 'America/Lima'].map((zone) => start({ DAILY_TIME_ZONE: zone })),
  );
  async function agreed(name) {
    const answers = await Promise.all([...servers, ...servers].map((server) => server.day(name)));
    assert.equal(new Set(answers.map((answer) => JSON.stringify({ ...answer, endsIn: 0 }))).size, 1);
    return answers[0];
  }
  for (let days = 0; days < 5; days++) {
    const { day, endsIn } = await agreed('today');
    clock.advance(endsIn + 61 * MINUTE);
    assert.ok((await agreed(day)).secret);
  }
  assert.equal((await rowsIn('days')).length, 6);
  assert.deepEqual(
    servers.flatMap(({ errors }) => errors),
    [],
  );
});

test('once one server has told the secret, another whose clock is behind takes no move', async () => {
  const [behind, ahead] = [await start(), await start(newClock('2027-03-02T01:00Z').settings)];
  const games = [
    [ANA, await behind.playTry(ANA, { moves: 2 }), ROLL],
    [BETO, await behind.playTry(BETO, { moves: 21 }), { type: 'score', box: 'doble' }],
    [CARO, await behind.tryOf(CARO), ROLL],
  ];
  assert.ok((await ahead.day('2027-03-01')).secret);
  for (const [token, game, move] of games) {
    assertCause(await behind.sendMove(token, game, move, '2027-03-01'), 422, 'day_over');
    assert.deepEqual(await behind.tryOf(token, '2027-03-01'), game);
  }
});

test('a day closes with no request, and its games go after 30 days, but not its totals or its secret', async () => {
  const server = await start();
  const day = '2027-03-01';
  const game = await server.playTry(ANA);
  clock.advance(DAY);
  await server.stop('SIGKILL');
  const next = await start();
  await until(async () => (await rowsIn('days'))[0].is_closed);
  await next.playTry(ANA);
  const [ranking, { secret }] = [await next.ranking(ANA, day), await next.day(day)];

  clock.set('2027-04-01T00:59Z');
  assert.deepEqual(await next.tryOf(ANA, day), game);
  clock.set('2027-04-01T01:00Z');
  assertCause(await next.ask('GET', `/daily/${day}/game`, { token: ANA }), 404, 'no_day', /no longer kept/);
  await start();
  await until(async () => (await rowsIn('try_records')).length === 1);
  assert.deepEqual(await database.query('select day from generala_try_records'), [{ day: '2027-03-02' }]);
  assert.deepEqual([await next.ranking(ANA, day), (await next.day(day)).secret], [ranking, secret]);
  assert.equal((await next.profile(ANA)).bestStreak, 2);
});
