import assert from 'node:assert/strict';
import { copyFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ofServer } from '../../../scripts/lib/database.mjs';
import { scratchFolder } from '../../support/node/files.js';
import { assertRefused, useServers } from '../../support/node/server.js';

const Sqlite = ofServer('libsql');

const { start } = useServers();
const folder = scratchFolder();

test("while another program locks SQLite's file reads go on, and writes do afterwards", async () => {
  const path = `${folder}/locked.db`;
  const server = await start({ DATABASE_URL: `file:${path}` });
  const { room, tokens } = await server.game();
  const other = new Sqlite(path);
  other.exec('begin immediate');
  const order = [];
  const opening = server.ask('POST', '/rooms', { body: { name: 'Ana' } }).finally(() => order.push('write'));
  for (let reads = 0; reads < 3; reads++) await server.read(room.id).then(() => order.push('read'));
  assertRefused(await opening, 503, /database/);
  assert.deepEqual(order, ['read', 'read', 'read', 'write']);

  const waiting = server.move(room, tokens[0], { type: 'roll' });
  await server.read(room.id);
  other.exec('commit');
  other.close();
  assert.equal((await waiting).record.turns.length, 1);
  assert.deepEqual([await server.stop(), server.errors.length], [0, 1]);
});

test('SIGHUP stops it cleanly, and a copy of the one file is then the whole database', async () => {
  const server = await start({ DATABASE_URL: `file:${folder}/hung-up.db` });
  const { room } = await server.game();
  assert.deepEqual([await server.stop('SIGHUP'), server.errors], [0, []]);
  copyFileSync(`${folder}/hung-up.db`, `${folder}/copy.db`);
  const copy = await start({ DATABASE_URL: `file:${folder}/copy.db` });
  assert.deepEqual((await copy.read(room.id)).record, room.record);
});

test('it waits for a program that holds the file as it starts', async () => {
  const path = `${folder}/held.db`;
  const other = new Sqlite(path);
  other.exec('begin exclusive; create table guests (name)');
  // The test holds however late the server gets there, but only proves something if it is there by then.
  const [server] = await Promise.all([
    start({ DATABASE_URL: `file:${path}` }),
    sleep(1500).then(() => other.exec('commit')),
  ]);
  other.close();
  await server.open();
});

test(
  "a new SQLite file is its owner's alone, and is whole once the server has stopped",
  { skip: process.platform === 'win32' },
  async () => {
    const path = `${folder}/new.db`;
    const server = await start({ DATABASE_URL: `file:${path}` });
    await server.open();
    assert.deepEqual(
      [path, `${path}-wal`].map((file) => statSync(file).mode & 0o777),
      [0o600, 0o600],
    );
    await server.stop();
    assert.equal(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0, 0);
  },
);
