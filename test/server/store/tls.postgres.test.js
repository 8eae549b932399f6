import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { postgresOwner } from '../../../scripts/lib/postgres.mjs';
import { useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

test("the manual's TLS settings do what it says, with a self-signed certificate", async () => {
  const { dataFolder } = database;
  const certify = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
  execFileSync('openssl', certify.split(' '), { cwd: dataFolder, stdio: 'pipe', ...postgresOwner() });
  appendFileSync(join(dataFolder, 'postgresql.conf'), 'ssl = on\n');
  writeFileSync(join(dataFolder, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');
  await database.stop();
  await database.start();

  const root = `sslrootcert=${join(dataFolder, 'server.crt')}`;
  const startWith = (settings) =>
    start({ DATABASE_URL: `${database.url.replace('127.0.0.1', 'localhost')}?${settings}` });
  await assert.rejects(startWith(''), /no encryption|SSL off/);
  await assert.rejects(startWith('sslmode=verify-full'), /self.signed certificate/);
  await assert.rejects(startWith('sslmode=require'), /self.signed certificate/);

  const checking = await startWith(`sslmode=verify-full&${root}`);
  const trusting = await startWith('sslmode=no-verify');
  const { room, tokens } = await checking.game();
  const stream = await trusting.watch(room.id);
  const { version } = await checking.move(room, tokens[0], { type: 'roll' });
  await until(() => stream.rooms.at(-1)?.version === version);
  assert.deepEqual([await checking.stop(), await trusting.stop()], [0, 0]);
  assert.deepEqual([...checking.errors, ...trusting.errors], []);
});
