import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { readFixture } from './files.js';
import { leaguesOn } from './leagues.js';
import { assertCause, rankedClientOf, userToken } from './ranked.js';
import { DATABASE } from './server.js';
import { slowClientOf } from './slow.js';

/** Fills a database as a server of this format version did. Every version's fixture holds the same rooms. */
export async function fillAsVersion(database, version) {
  const fixture = (name) => readFixture(`server-v${version}/${name}.sql`);
  await database.query(fixture(DATABASE) + fixture('rows'));
  await database.query(`update ${version === 1 ? 'rooms' : 'generala_rooms'} set moved_at = ${Date.now()}`);
}

export const STORED = JSON.parse(readFixture('server-v1/rooms.json'));

export async function assertHasStoredRooms(server) {
  for (const { room } of [STORED.lobby, STORED.playing, STORED.over]) {
    const read = await server.read(room.id);
    for (const field of ['version', 'status', 'record', 'commitment', 'secret', 'salts', 'next'])
      assert.deepEqual(read[field], room[field], field);
  }
  assert.deepEqual((await verifyRoom(await server.read(STORED.over.room.id))).totals, STORED.over.totals);
}

/** What version 3 added, as its server told it at `time`. */
export const STORED_PLAYERS = JSON.parse(readFixture('server-v3/players.json'));

/** The server needs `USER_SECRET`, and a clock at that time. */
export async function assertHasStoredPlayers(server) {
  const { days, ranking, guest, user, hidden, erased } = STORED_PLAYERS;
  const client = rankedClientOf(server);
  for (const day of days) {
    const read = await client.day(day.day);
    assert.deepEqual(read, { ...read, ...day });
  }
  assert.deepEqual(await client.ranking(guest.token, days[0].day), ranking);
  assert.ok((await client.ranking(hidden.token, days[0].day)).you);
  assert.deepEqual(await client.profile(guest.token), guest.profile);
  assert.deepEqual(await client.profile(userToken(user.claims)), user.profile);
  assertCause(
    await server.ask('GET', '/daily/today/game', { token: userToken(erased.claims) }),
    403,
    'try_used',
  );
  assert.deepEqual(await client.tryOf(guest.token), guest.underWay);
  await client.playTry(guest.token);
  assert.equal((await client.profile(guest.token)).streak, 2);
}

/** What version 4 added, at the same time. */
export async function assertHasStoredLeagues(server) {
  const { list, league } = JSON.parse(readFixture('server-v4/leagues.json'));
  const leagues = leaguesOn(server);
  const user = userToken(STORED_PLAYERS.user.claims);
  assert.deepEqual(await leagues.list(user), list);
  assert.deepEqual(await leagues.read(league, user), league);
  assert.equal((await leagues.join(league, userToken({ sub: 'newcomer' }), 'Eva')).you, 4);
}

/** What version 5 added, a few minutes after that time. */
export async function assertHasStoredSlowGames(server) {
  const { publicKey, room, list, tokens, revokedToken, code } = JSON.parse(
    readFixture('server-v5/slow.json'),
  );
  const client = slowClientOf(server);
  assert.deepEqual((await server.ask('GET', '/push')).body, { publicKey });
  assert.deepEqual(await server.read(room.id), room);
  assert.deepEqual(await client.roomsOf((await client.link(code)).token), list);
  assertCause(await server.send(room, revokedToken, { type: 'roll' }), 401, 'signed_out');
  await verifyRoom(await server.playOn({ room, tokens }));
}
