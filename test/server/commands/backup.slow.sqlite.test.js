import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { newClock } from '../../support/node/clock.js';
import { scratchFolder } from '../../support/node/files.js';
import { USER_SECRET } from '../../support/node/ranked.js';
import { useServers } from '../../support/node/server.js';
import {
  assertHasStoredPlayers,
  assertHasStoredRooms,
  fillAsVersion,
  STORED_PLAYERS,
} from '../../support/node/stored.js';

const { database, start } = useServers();
const folder = scratchFolder();

let used = 0;

/** A database in a folder of its own, with the name of a backup beside it. */
function newPlace() {
  const place = database.named(`${used++}/rooms`);
  const home = dirname(place.path);
  fs.mkdirSync(home);
  const run = (...words) => runServerCommand(words, { DATABASE_URL: place.url }, { cwd: home });
  return {
    ...place,
    home,
    backup: join(home, 'backup.db'),
    start: (settings) => start({ DATABASE_URL: place.url, ...settings }),
    async must(...words) {
      const { code, stdout, stderr } = await run(...words);
      assert.deepEqual([code, stderr], [0, '']);
      return stdout;
    },
    /** It must fail for this cause, and leave no file behind or missing. */
    async mustRefuse(words, cause) {
      const before = fs.readdirSync(home);
      const { code, stderr } = await run(...words);
      assert.match(stderr, cause);
      assert.deepEqual([code, fs.readdirSync(home)], [1, before]);
    },
  };
}

/** The same, with the fixture's rooms in the database and in the backup. */
async function backedUpPlace(version = 2) {
  const place = newPlace();
  await fillAsVersion(place, version);
  await place.must('backup', 'backup.db');
  return place;
}

const keptBy = (said) => /kept as (.+)/.exec(said)[1];
const modeOf = (path) => fs.statSync(path).mode & 0o777;

test('a game is backed up, its server is killed, and after a restore it is finished', async () => {
  const place = newPlace();
  const server = await place.start();
  const game = await server.game(['Ana', 'Beto']);
  const atBackup = await server.playOn(game, ({ record }) => record.turns.length === 3);
  assert.equal(await place.must('backup', 'backup.db'), `Backed up ${place.path} to ${place.backup}\n`);
  const atKill = await server.playOn({ ...game, room: atBackup }, ({ record }) => record.turns.length === 6);
  await server.stop('SIGKILL');
  assert.ok(fs.statSync(`${place.path}-wal`).size);

  const backup = fs.readFileSync(place.backup);
  const said = await place.must('restore', 'backup.db');
  assert.ok(said.startsWith(`Restored 1 room from ${place.backup} to ${place.path}\n`), said);
  const kept = keptBy(said);
  assert.deepEqual(fs.readdirSync(place.home).sort(), ['backup.db', 'rooms.db', basename(kept)]);
  assert.deepEqual([place.backup, place.path, kept].map(modeOf), [0o600, 0o600, 0o600]);
  assert.deepEqual(fs.readFileSync(place.backup), backup);

  const restored = await place.start();
  assert.deepEqual((await restored.read(atBackup.id)).record, atBackup.record);
  await verifyRoom(await restored.playOn({ ...game, room: atBackup }));
  await restored.stop();

  await place.must('restore', kept);
  assert.deepEqual((await (await place.start()).read(atKill.id)).record, atKill.record);
});

test('a backup of 40 MB ends while the server writes without a pause, and refuses nobody', async () => {
  const place = await backedUpPlace();
  await place.query(`insert into generala_rooms
    with recursive copies (n) as (select 1 union all select n + 1 from copies where n < 4000)
    select n, 1, ${Date.now()}, json_quote(hex(randomblob(5000))) from copies`);
  const server = await place.start();
  const { room } = await server.open();
  let isCopying = true;
  const write = async () => {
    for (const end = Date.now() + 60_000; isCopying; await server.open()) assert.ok(Date.now() < end);
  };
  await Promise.all([place.must('backup', 'busy.db').finally(() => (isCopying = false)), write(), write()]);
  assert.deepEqual(server.errors, []);

  const elsewhere = newPlace();
  assert.match(await elsewhere.must('restore', join(place.home, 'busy.db')), /no database there before/);
  assert.deepEqual((await (await elsewhere.start()).read(room.id)).record, room.record);
});

test('a database of version 1 is backed up as it is, and its backup is restored', async () => {
  const place = await backedUpPlace(1);
  assert.equal((await place.query('select id from rooms')).length, 4);
  const elsewhere = newPlace();
  assert.match(await elsewhere.must('restore', place.backup), /^Restored 4 rooms/);
  await assertHasStoredRooms(await elsewhere.start());
});

test('backup refuses a missing or foreign database, a missing folder and a name that is taken', async () => {
  const place = newPlace();
  await place.mustRefuse(['backup', 'backup.db'], /cannot back up: there is no database at \/.*rooms\.db/);
  await place.query('create table rooms (beds)');
  await place.mustRefuse(['backup', 'backup.db'], /not a database of generala-server/);
  await place.mustRefuse(['backup', 'no/such/backup.db'], /there is no folder \/.*no\/such/);
  fs.writeFileSync(place.backup, 'mine');
  await place.mustRefuse(['backup', 'backup.db'], /backup\.db exists already/);
  assert.equal(fs.readFileSync(place.backup, 'utf8'), 'mine');
});

test('restore refuses a running server, even an idle one that has been backed up', async () => {
  const place = newPlace();
  const server = await place.start();
  await place.must('backup', 'backup.db');
  await place.mustRefuse(['restore', 'backup.db'], /cannot restore: a server .* has \/.*rooms\.db open/);
  const { room } = await server.game();
  await place.mustRefuse(['restore', 'backup.db'], /Stop it first/);
  await server.stop('SIGKILL');
  await (await place.start()).read(room.id);
});

test('restore refuses a missing, damaged, foreign or newer file', async () => {
  const place = await backedUpPlace();
  const good = fs.readFileSync(place.backup);
  const before = fs.readFileSync(place.path);
  const changed = async (name, statement) => {
    const other = database.named(name);
    fs.writeFileSync(other.path, good);
    await other.query(statement);
    return fs.readFileSync(other.path);
  };
  const inRoom = good.lastIndexOf('{"status"');
  const files = [
    ['', /not a database of generala-server/],
    ['Not a database. '.repeat(100), /it is damaged/],
    [good.subarray(0, good.length / 2), /it is damaged/],
    [Buffer.from(good).fill(0, 2 * 4096, 3 * 4096), /it is damaged/],
    [Buffer.from(good).fill('x', inRoom, inRoom + 5), /it is damaged: 1 of its rooms/],
    [
      await changed('foreign', 'drop table generala_rooms; create table rooms (beds)'),
      /not a database of generala-server/,
    ],
    [
      await changed('newer', "insert into generala_migrations values ('999-later')"),
      /written by a newer release/,
    ],
  ];
  for (const [bytes, cause] of files) {
    fs.writeFileSync(join(folder, 'bad.db'), bytes);
    await place.mustRefuse(['restore', join(folder, 'bad.db')], cause);
  }
  await place.mustRefuse(['restore', 'none.db'], /there is no file \/.*none\.db/);
  assert.deepEqual(fs.readFileSync(place.path), before);
});

const MISHAPS = {
  'is not a database any more': (path) => fs.writeFileSync(path, 'Not a database. '.repeat(1000)),
  'is empty': (path) => fs.truncateSync(path),
  'is gone': (path) => fs.rmSync(path),
};

for (const [mishap, cause] of Object.entries(MISHAPS)) {
  test(`restore works beside the -wal of a file that ${mishap}, and keeps what was in it`, async () => {
    const place = await backedUpPlace();
    const server = await place.start();
    const { room } = await server.game();
    await server.stop('SIGKILL');
    cause(place.path);
    await place.must('restore', 'backup.db');
    const kept = fs.readdirSync(place.home).filter((name) => name.includes('.replaced-'));
    assert.ok(kept.some((name) => fs.readFileSync(join(place.home, name)).includes(room.commitment)));

    const restored = await place.start();
    await assertHasStoredRooms(restored);
    assert.equal((await restored.ask('GET', `/rooms/${room.id}`)).status, 404);
  });
}

test("restore takes a killed server's file together with its -wal", async () => {
  const killed = newPlace();
  const server = await killed.start();
  const { room } = await server.game();
  await server.stop('SIGKILL');
  const place = newPlace();
  await place.must('restore', killed.path);
  assert.deepEqual((await (await place.start()).read(room.id)).record, room.record);
});

test('restore leaves a symbolic link to the database in place', async () => {
  const [real, linked] = [await backedUpPlace(), newPlace()];
  await real.query('delete from generala_rooms');
  fs.symlinkSync(real.path, linked.path);
  await linked.must('restore', real.backup);
  assert.equal(fs.readlinkSync(linked.path), real.path);
  await assertHasStoredRooms(await real.start());
});

test(
  "root leaves every file of the database to the server's user",
  { skip: process.getuid?.() !== 0 && 'it needs root' },
  async () => {
    const USER = 65_534;
    const { backup } = await backedUpPlace();
    const place = newPlace();
    fs.chownSync(place.home, USER, USER);
    const owners = () => [
      ...new Set(fs.readdirSync(place.home).map((name) => fs.statSync(join(place.home, name)).uid)),
    ];
    await place.must('restore', backup);
    assert.deepEqual(owners(), [USER]);

    await (await place.start()).stop();
    fs.chownSync(place.home, 0, 0);
    await place.must('backup', join(folder, 'by-root.db'));
    assert.deepEqual(owners(), [USER]);
    await place.must('restore', backup);
    assert.deepEqual(owners(), [USER]);
  },
);

test('a backup carries the players, their tries and the days', async () => {
  const [from, to] = [await backedUpPlace(3), newPlace()];
  await to.must('restore', from.backup);
  await assertHasStoredPlayers(await to.start({ USER_SECRET, ...newClock(STORED_PLAYERS.time).settings }));
});
