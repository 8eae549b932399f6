import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { postgresOwner } from '../../../scripts/lib/postgres.mjs';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { assertRefused, DATABASE, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

const DISK_BYTES = 4 * 2 ** 20;

/** A small file system for the test `t`, or nothing, and the test skipped, where mounting is not allowed. */
function smallDisk(t) {
  const folder = mkdtempSync(join(tmpdir(), 'generala-disk-'));
  const isMounted =
    spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', folder]).status === 0;
  t.after(() => {
    if (isMounted) execFileSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  });
  if (!isMounted) return t.skip('mounting a tmpfs is not allowed here');
  const filler = join(folder, 'filler');
  return {
    folder,
    fill: () => assert.throws(() => writeFileSync(filler, Buffer.alloc(DISK_BYTES + 1)), { code: 'ENOSPC' }),
    free: () => rmSync(filler),
  };
}

/** Starts a server whose tables are in `folder`. */
async function startIn(folder) {
  if (DATABASE === 'sqlite') return start({ DATABASE_URL: `file:${folder}/rooms.db` });
  const { uid, gid } = postgresOwner();
  if (uid) chownSync(folder, uid, gid);
  const name = `disk_${folder.slice(-6).toLowerCase()}`;
  await database.query(`create tablespace ${name} location '${folder}'`);
  await database.query(`create database ${name}`);
  await database.query(`alter database ${name} set default_tablespace = ${name}`);
  return start({ DATABASE_URL: database.named(name).url });
}

const healthOf = (server) => server.ask('GET', '/health');

const untilHealthy = (server) => until(async () => (await healthOf(server)).status === 200);

/** The files have some room left in them, which this uses up. */
const untilRefused = (server) =>
  until(async () => (await server.ask('POST', '/rooms', { body: { name: 'Ana' } })).status === 503);

async function assertGoesOn(server, { room, tokens }) {
  const { seat, move } = nextMove(room);
  assert.equal((await server.move(room, tokens[seat], move)).version, room.version + 1);
}

test('/health is 503 while a full disk refuses writes, and recovers with no write to tell it', async (t) => {
  const disk = smallDisk(t);
  if (!disk) return;
  const server = await startIn(disk.folder);
  const game = await server.game();
  assert.equal((await healthOf(server)).status, 200);
  disk.fill();
  await untilRefused(server);
  for (let asked = 0; asked < 5; asked++) {
    assertRefused(await healthOf(server), 503, /database/);
    // A small write may still find room, and proves nothing.
    await server.ask('POST', `/rooms/${game.room.id}/presence`, {
      body: { here: false },
      token: game.tokens[1],
    });
  }
  assert.match(server.errors.join('\n'), /disk is full|No space left on device/);
  assert.deepEqual((await server.read(game.room.id)).record, game.room.record);
  disk.free();
  await untilHealthy(server);
  await assertGoesOn(server, game);
});

test('/health finds a full disk that no player has met', async (t) => {
  const disk = smallDisk(t);
  if (!disk) return;
  const server = await startIn(disk.folder);
  disk.fill();
  assertRefused(await healthOf(server), 503, /database/);
});

const isSqliteOnLinux = DATABASE === 'sqlite' && process.platform === 'linux';

// This one needs no mount.
test('/health is 503 while the files may not grow', { skip: !isSqliteOnLinux }, async () => {
  const server = await start();
  const game = await server.game();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  assert.equal((await healthOf(server)).status, 200);
  limitFiles(0);
  await untilRefused(server);
  await until(async () => (await healthOf(server)).status === 503, 20_000);
  limitFiles('unlimited');
  await untilHealthy(server);
  await assertGoesOn(server, game);
});

test('a backup to a full disk says so, and leaves nothing', { skip: DATABASE !== 'sqlite' }, async (t) => {
  const disk = smallDisk(t);
  if (!disk) return;
  await (await start()).game();
  disk.fill();
  const { code, stderr } = await runServerCommand(['backup', `${disk.folder}/copy.db`], {
    DATABASE_URL: database.url,
  });
  assert.match(stderr, /cannot back up: .*disk is full/);
  assert.deepEqual([code, readdirSync(disk.folder)], [1, ['filler']]);
});

test('/health does not write for each request', async () => {
  const server = await start();
  const written = new Set();
  for (let asked = 0; asked < 10; asked++) {
    assert.equal((await healthOf(server)).status, 200);
    written.add((await database.query('select filler from generala_health'))[0].filler);
  }
  // On a very slow machine a second trial may fall due.
  assert.ok(written.size <= 2, `${written.size} writes`);
});
