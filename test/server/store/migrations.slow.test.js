import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { ofServer } from '../../../scripts/lib/database.mjs';
import { startPushService } from '../../../scripts/lib/push-service.mjs';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { newClock } from '../../support/node/clock.js';
import { rankedClientOf, USER_SECRET } from '../../support/node/ranked.js';
import { DATABASE, MINUTE, useServers } from '../../support/node/server.js';
import {
  assertHasStoredLeagues,
  assertHasStoredPlayers,
  assertHasStoredRooms,
  assertHasStoredSlowGames,
  fillAsVersion,
  STORED,
  STORED_PLAYERS,
} from '../../support/node/stored.js';
import { until } from '../../support/node/until.js';

const { Kysely, Migrator, PostgresDialect, sql, SqliteDialect } = ofServer('kysely');

const { database, start: startServer } = useServers();
const isPostgres = DATABASE === 'postgres';
const onPostgres = { skip: !isPostgres && 'only PostgreSQL has this' };

let used = 0;

/** Each test has a database of its own. On PostgreSQL they share a cluster, which is slow to start. */
async function newPlace() {
  const name = `test_${used++}`;
  if (isPostgres) await database.query(`create database ${name}`);
  const place = database.named(name);
  return { ...place, start: (settings) => startServer({ DATABASE_URL: place.url, ...settings }) };
}

const connections = [];
afterEach(() => Promise.all(connections.splice(0).map((db) => db.destroy())));

/** Runs migrations as a site does, with Kysely's defaults. Each is a function, or statements. */
async function migrateSite({ url, path }, steps, schema = 'public') {
  const dialect = isPostgres
    ? new PostgresDialect({
        pool: new (ofServer('pg').Pool)({ connectionString: url, options: `-c search_path=${schema}` }),
      })
    : new SqliteDialect({ database: new (ofServer('libsql'))(path, { timeout: 5000 }) });
  const db = new Kysely({ dialect });
  connections.push(db);
  const upOf = (step) => async (within) => {
    if (typeof step === 'function') return step();
    for (const statement of [step].flat()) await sql.raw(statement).execute(within);
  };
  const migrations = Object.fromEntries(
    Object.entries(steps).map(([name, step]) => [name, { up: upOf(step) }]),
  );
  const { error, results } = await new Migrator({
    db,
    provider: { getMigrations: () => migrations },
  }).migrateToLatest();
  if (error) throw error;
  return results.map(({ migrationName }) => migrationName);
}

/** A hotel, whose tables and first migration have the names that version 1 used. */
const HOTEL = {
  '001-rooms': [
    'create table rooms (id integer primary key, beds integer)',
    'create table presence (guest text)',
    'insert into rooms values (101, 2)',
  ],
};
const GUESTS = { '002-guests': 'create table guests (name text)' };

async function assertHotelGoesOn(place, schema) {
  assert.deepEqual(await migrateSite(place, { ...HOTEL, ...GUESTS }, schema), ['002-guests']);
  assert.deepEqual(await place.query(`select * from ${schema ? `${schema}.` : ''}rooms`), [
    { id: 101, beds: 2 },
  ]);
}

async function assertPlays(server) {
  const { room, tokens } = await server.game();
  assert.equal((await server.move(room, tokens[0], { type: 'roll' })).record.turns.length, 1);
  assert.deepEqual(server.errors, []);
}

for (const version of [1, 2, 3, 4, 5]) {
  test(`a database of version ${version} opens whole, and its games go on`, async () => {
    const place = await newPlace();
    await fillAsVersion(place, version);
    const presence = (table) => place.query(`select * from ${table} order by room_id, member`);
    const before = await presence(version === 1 ? 'presence' : 'generala_presence');
    const server = await place.start();
    assert.match(server.greeting, / existing database /);
    assert.deepEqual(await presence('generala_presence'), before);
    await assertHasStoredRooms(server);
    const { lobby, playing, over } = STORED;
    assert.equal((await server.read(over.room.next)).status, 'lobby');
    assert.deepEqual((await verifyRoom(await server.playOn(playing))).totals.slice(0, 2), playing.totals);
    assert.equal((await server.move(lobby.room, lobby.tokens[0], { type: 'start' })).status, 'playing');

    await place.query(`delete from generala_rooms`);
    assert.deepEqual(await presence('generala_presence'), []);
  });
}

test('a database of version 3 has its players, their tries and its days', async () => {
  const place = await newPlace();
  await fillAsVersion(place, 3);
  await assertHasStoredPlayers(await place.start({ USER_SECRET, ...newClock(STORED_PLAYERS.time).settings }));
});

test('a database of version 4 has its leagues too', async () => {
  const place = await newPlace();
  await fillAsVersion(place, 4);
  const server = await place.start({ USER_SECRET, ...newClock(STORED_PLAYERS.time).settings });
  await assertHasStoredLeagues(server);
  await assertHasStoredPlayers(server);
});

test('a database of version 5 has its slow games, devices and notifications too', async (t) => {
  const place = await newPlace();
  await fillAsVersion(place, 5);
  const push = await startPushService();
  t.after(() => push.close());
  const { json, requests } = push.subscription();
  await place.query(`update generala_subscriptions set endpoint = '${json.endpoint}'`);
  const clock = newClock(STORED_PLAYERS.time);
  clock.advance(5 * MINUTE);
  const server = await place.start({ USER_SECRET, PUSH_HOSTS: push.host, ...clock.settings });
  await until(() => requests.length);
  await assertHasStoredSlowGames(server);
  await assertHasStoredLeagues(server);
});

test('only a server migrates version 2, which then has a ranked game', async () => {
  const place = await newPlace();
  const hide = () => runServerCommand(['hide', 'someone'], { DATABASE_URL: place.url });
  assert.match((await hide()).stderr, isPostgres ? /this release has not served/ : /there is no database at/);
  await fillAsVersion(place, 2);
  assert.match((await hide()).stderr, /this release has not served/);
  const server = rankedClientOf(await place.start());
  await server.playTry((await server.newGuest()).token);
  assert.equal((await server.ranking()).players, 1);
});

test("a newer release's database is left alone, with one line of why", async () => {
  const place = await newPlace();
  await fillAsVersion(place, 2);
  await place.query("insert into generala_migrations values ('999-later')");
  await assert.rejects(
    place.start(),
    /with 1: \S+ cannot start: the database was written by a newer release$/,
  );
});

test('a migration that fails changes nothing', async () => {
  const place = await newPlace();
  await fillAsVersion(place, 1);
  await place.query('create table generala_health (taken text)');
  await assert.rejects(place.start(), /generala_health.* already exists/);
  assert.equal((await place.query('select id from rooms')).length, 4);
  assert.deepEqual(await place.query('select name from kysely_migration'), [{ name: '001-rooms' }]);
});

test('the server starts after a site with its own migrations and a table called rooms', async () => {
  const place = await newPlace();
  await migrateSite(place, HOTEL);
  const server = await place.start();
  assert.match(server.greeting, / new database /);
  await assertPlays(server);
  await assertHotelGoesOn(place);
});

for (const schema of [undefined, 'site']) {
  for (const version of [undefined, 1]) {
    const site = `a site${schema ? ' in another schema' : ''}`;
    const ours = version ? 'has migrated version 1' : 'made its tables';
    test(`${site} migrates after the server ${ours}`, schema ? onPostgres : {}, async () => {
      const place = await newPlace();
      if (schema) await place.query(`create schema ${schema}`);
      if (version) await fillAsVersion(place, version);
      await (await place.start()).stop();
      assert.deepEqual(await migrateSite(place, HOTEL, schema), ['001-rooms']);
      const server = await place.start();
      if (version) await assertHasStoredRooms(server);
      await assertPlays(server);
      await assertHotelGoesOn(place, schema);
    });
  }
}

test("a site's tables in another schema are not taken for the server's", onPostgres, async () => {
  const place = await newPlace();
  await place.query('create schema site; create schema other');
  await migrateSite(place, HOTEL, 'site');
  const other = await startServer({ DATABASE_URL: `${place.url}?options=-c%20search_path=other` });
  const { room } = await other.open();
  await assertPlays(await place.start());
  assert.deepEqual(await place.query('select id from other.generala_rooms'), [{ id: room.id }]);
  await assertHotelGoesOn(place, 'site');
});

test("of a history that version 1 shared with a site, only the server's row goes", async () => {
  const place = await newPlace();
  await fillAsVersion(place, 1);
  await place.query("insert into kysely_migration values ('000-users', '2026-01-01T00:00:00.000Z')");
  const site = { '000-users': 'this has run', ...GUESTS };
  await assert.rejects(migrateSite(place, site), /001-rooms is missing/);
  await assertHasStoredRooms(await place.start());
  assert.deepEqual(await migrateSite(place, site), ['002-guests']);
});

test("the server does not wait for a site's migration", onPostgres, async () => {
  const place = await newPlace();
  await migrateSite(place, { '001-long': async () => assertPlays(await place.start()) });
});

for (const version of [undefined, 1]) {
  const state = version ? 'a database of version 1' : 'an empty database';

  test(`three servers start together on ${state}`, async () => {
    const place = await newPlace();
    if (version) await fillAsVersion(place, version);
    const servers = await Promise.all([place.start(), place.start(), place.start()]);
    assert.equal(servers.filter(({ greeting }) => greeting.includes(' new ')).length, version ? 0 : 1);
    for (const server of servers) await (version ? assertHasStoredRooms : assertPlays)(server);
  });

  test(`a server of version 1 cannot start, with no games, on what was ${state}`, async () => {
    const place = await newPlace();
    if (version) await fillAsVersion(place, version);
    const first = await place.start();
    const { room } = await first.game();
    await first.stop();
    // What that server does as it starts.
    const version1 = {
      '001-rooms': [
        'create table if not exists rooms (id text primary key, version integer, moved_at bigint, state text)',
        'create index if not exists rooms_by_last_move on rooms (moved_at)',
        `create table if not exists presence
          (room_id text, member text, seen_at bigint, constraint presence_key primary key (room_id, member))`,
      ],
    };
    await assert.rejects(migrateSite(place, version1), /already.* rooms_by_last_move|presence_key.* already/);
    assert.deepEqual((await (await place.start()).read(room.id)).record, room.record);
  });
}
