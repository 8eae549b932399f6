import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCause, fromBox, totalOf, useRankedServers, userToken } from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { clock, start, command, rowsIn } = useRankedServers();

const ROLL = { type: 'roll' };
const ANA = userToken({ sub: 'ana', name: 'Ana' });

const streaksOf = ({ streak, bestStreak }) => [streak, bestStreak];

/** The ids in a day's top, which must be all that its counts have. */
async function rankedOn(server, day) {
  const { players, top, spread } = await server.ranking(undefined, day);
  assert.equal(players, top.length);
  assert.deepEqual(
    spread.flatMap(({ total, count }) => Array(count).fill(total)),
    top.map(({ total }) => total).reverse(),
  );
  return top.map(({ id }) => id);
}

test('a streak stands until a whole day has been missed, and the best one stays', async () => {
  const server = await start();
  const streaks = async () => streaksOf(await server.profile(ANA));
  for (const day of [1, 2]) {
    await server.playTry(ANA);
    assert.deepEqual(await streaks(), [day, day]);
    clock.advance(DAY);
    assert.deepEqual(await streaks(), [day, day]);
  }
  await server.playTry(ANA, { moves: 1 });
  clock.set('2027-03-04T00:30Z');
  assert.deepEqual(await streaks(), [2, 2]);
  clock.set('2027-03-04T01:00Z');
  assert.deepEqual(await streaks(), [0, 2]);
  await server.playTry(ANA);
  assert.deepEqual(await streaks(), [1, 2]);
});

test("yesterday's game joins the streak even if today's is finished first", async () => {
  const server = await start();
  await server.playTry(ANA, { moves: 1 });
  clock.set('2027-03-02T00:10Z');
  await server.playTry(ANA);
  await server.playTry(ANA, { day: '2027-03-01' });
  assert.deepEqual(streaksOf(await server.profile(ANA)), [2, 2]);
});

test("signing in keeps the guest's days and its game under way, but the user's own try stands", async () => {
  const server = await start();
  const guest = await server.newGuest();
  const days = { '2027-03-01': totalOf(await server.playTry(guest.token)) };
  clock.advance(DAY);
  await server.playTry(guest.token);
  days['2027-03-02'] = totalOf(await server.playTry(ANA, { choose: fromBox(4) }));
  clock.advance(DAY);
  days['2027-03-03'] = totalOf(await server.playTry(ANA));
  clock.advance(DAY);
  const underWay = await server.playTry(guest.token, { moves: 3 });

  const profile = await server.takeOver(ANA, guest.token);
  const { id } = profile;
  assert.deepEqual(profile, {
    id,
    name: 'Ana',
    streak: 3,
    bestStreak: 3,
    days: { ...days, '2027-03-04': null },
    unfinished: null,
  });
  assert.deepEqual(await server.takeOver(ANA, guest.token), profile);
  for (const day of Object.keys(days)) assert.deepEqual(await rankedOn(server, day), [id]);
  assertCause(await server.ask('GET', '/players/me', guest), 401, 'wrong_token');
  assert.deepEqual(await server.tryOf(ANA), underWay);
  await server.playTry(ANA);
  assert.equal((await server.profile(ANA)).streak, 4);
});

test("a guest's finished game does not replace a try that the user began, or had before being erased", async () => {
  const server = await start();
  const begun = await server.playTry(ANA, { moves: 1 });
  async function signInAfterPlaying() {
    const guest = await server.newGuest();
    await server.playTry(guest.token);
    const { days } = await server.takeOver(ANA, guest.token);
    assert.deepEqual(await rankedOn(server), []);
    return days;
  }
  assert.deepEqual([await signInAfterPlaying(), await server.tryOf(ANA)], [{ '2027-03-01': null }, begun]);
  await server.erase(ANA);
  assert.deepEqual(await signInAfterPlaying(), {});
});

test('a guest is taken over once, and only by a user', async () => {
  const server = await start();
  const [guest, other] = [await server.newGuest(), await server.newGuest()];
  await server.playTry(guest.token);
  const asGuest = await server.ask('POST', '/players/me/guests', {
    token: other.token,
    body: { token: guest.token },
  });
  assertCause(asGuest, 401, 'wrong_token', /only a signed-in user/);
  const users = ['a', 'b', 'c'].map((sub) => userToken({ sub }));
  const profiles = await Promise.all(users.map((user) => server.takeOver(user, guest.token)));
  assert.deepEqual(profiles.map(({ streak }) => streak).sort(), [0, 0, 1]);
  assert.deepEqual(await rankedOn(server), [profiles.find(({ streak }) => streak).id]);
});

test('a user who only reads is not stored, and has the same id and name once they play', async () => {
  const server = await start();
  const { id, name } = await server.profile(ANA);
  for (const path of ['/daily/today/game', '/daily/today/ranking', '/players/me/leagues'])
    assert.equal((await server.ask('GET', path, { token: ANA })).status, 200, path);
  assert.deepEqual(await rowsIn('players'), []);
  await server.playTry(ANA);
  const [row] = (await server.ranking()).top;
  assert.deepEqual([row.id, row.name], [id, name]);
});

test('erasing leaves nothing of a guest', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  await server.playTry(token);
  await server.erase(token);
  assertCause(await server.ask('GET', '/players/me', { token }), 401, 'wrong_token');
  assert.deepEqual(await rankedOn(server), []);
  for (const table of ['players', 'guest_tokens', 'tries', 'try_records', 'erased_tries'])
    assert.deepEqual(await rowsIn(table), [], table);
});

test('a user who is erased has no second try, by a mark that goes when the day closes', async () => {
  const server = await start();
  await server.playTry(ANA, { moves: 1 });
  const [before] = await rowsIn('players');
  await server.erase(ANA);
  await server.erase(ANA);
  assert.deepEqual(await rowsIn('players'), []);
  const marks = JSON.stringify(await rowsIn('erased_tries'));
  assert.ok(!marks.includes(before.id) && !marks.includes(before.user_hash));

  assertCause(await server.ask('GET', '/daily/today/game', { token: ANA }), 403, 'try_used');
  assertCause(await server.sendMove(ANA, { version: 0 }, ROLL), 403, 'try_used');
  assert.deepEqual((await server.profile(ANA)).days, {});
  await server.playTry(userToken({ sub: 'beto' }), { moves: 1 });
  clock.advance(DAY);
  await server.playTry(ANA, { moves: 1 });
  await server.day('2027-03-01');
  await until(async () => !(await rowsIn('erased_tries')).length);
});

test('a hidden player is in no public count, sees their own place, and can be put back', async () => {
  const server = await start();
  const guest = await server.newGuest();
  await server.playTry(guest.token);
  await server.playTry(ANA);
  const { you } = await server.ranking(ANA);
  for (const name of ['user:ana', you.id]) {
    const { code, stdout } = await command('hide', name);
    assert.deepEqual([code, stdout.split(' ').slice(-2)], [0, ['unhide', `${you.id}\n`]]);
  }
  assert.deepEqual([await rankedOn(server), (await server.ranking(ANA)).you], [[guest.id], you]);
  clock.advance(DAY);
  await server.playTry(ANA);
  assert.deepEqual(await rankedOn(server), []);
  await command('unhide', you.id);
  assert.deepEqual(
    [await rankedOn(server), await rankedOn(server, '2027-03-01')],
    [[you.id], [guest.id, you.id]],
  );
});

for (const hidden of ['guest', 'user']) {
  test(`a hidden ${hidden} stays hidden after signing in, and is not taken from the counts twice`, async () => {
    const server = await start();
    const [guest, other] = [await server.newGuest(), await server.newGuest()];
    for (const token of [ANA, guest.token]) {
      clock.advance(DAY);
      for (const each of [token, other.token]) await server.playTry(each);
    }
    await command('hide', hidden === 'guest' ? guest.id : 'user:ana');
    assert.equal((await server.takeOver(ANA, guest.token)).streak, 2);
    const ranked = async () => [await rankedOn(server, '2027-03-02'), await rankedOn(server, '2027-03-03')];
    assert.deepEqual(await ranked(), [[other.id], [other.id]]);
    assert.match((await command('forget', 'user:ana')).stdout, /is erased/);
    assert.deepEqual([await ranked(), (await rowsIn('players')).length], [[[other.id], [other.id]], 1]);
  });
}

test('a command says when there is no such player, without repeating the name', async () => {
  await start();
  for (const [name, advice] of [
    ['ana@example.com', /write user: before/],
    ['user:ana@example.com', /no such player/],
  ]) {
    const { code, stderr } = await command('forget', name);
    assert.match(stderr, advice);
    assert.deepEqual([code, stderr.includes('ana@')], [1, false]);
  }
});

test('a player who stays away for 400 days is erased', async () => {
  const server = await start();
  const [away, back] = [await server.newGuest(), await server.newGuest()];
  for (const token of [away.token, back.token, ANA]) await server.playTry(token);
  clock.advance(2 * DAY);
  await server.profile(back.token);
  clock.advance(399 * DAY);
  await start();
  await until(async () => (await rowsIn('players')).length === 1);
  assert.deepEqual(await rankedOn(server, '2027-03-01'), [back.id]);
});
