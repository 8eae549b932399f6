import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { freePort, requireProgram } from '../../../scripts/lib/programs.mjs';
import { inProject } from '../../../scripts/lib/project.mjs';
import { scratchFolder } from '../../support/node/files.js';
import { assertRefused, clientOf } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { playToTheEnd, useRooms } from '../../support/page/rooms.js';

const { start, game } = useRooms();
const folder = scratchFolder();

const [, FROM_THE_MANUAL] = /^```nginx\n(.*?)^```/ms.exec(readFileSync(inProject('docs/proxy.md'), 'utf8'));

/** Runs the manual's lines in front of `server`, until the test ends. */
async function behindNginx(t, server) {
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const location = FROM_THE_MANUAL.replace('http://127.0.0.1:8787', server.url);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(' ')} server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  const nginx = spawn(requireProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'inherit',
  });
  t.after(() => nginx.kill() && once(nginx, 'exit'));
  await until(() => fetch(`http://127.0.0.1:${port}/`).catch(() => {}));
  return clientOf(`http://127.0.0.1:${port}/generala`);
}

test('each change comes through a stream before the next is made', async (t) => {
  const front = await behindNginx(t, await start());
  let { room, tokens } = await front.game();
  const stream = await front.watch(room.id);
  for (const move of [{ type: 'roll' }, { type: 'score', box: 'ones' }]) {
    room = await front.move(room, tokens[0], move);
    await until(() => stream.rooms.at(-1)?.version === room.version);
  }
  assertRefused(await front.ask('POST', '/rooms', { body: ' '.repeat(20_000) }), 413, /16 kB/);
});

test('a visitor cannot get round the limit by naming another address', async (t) => {
  const front = await behindNginx(t, await start({ TRUST_PROXY: 'on', RATE_LIMIT: '1' }));
  const from = (address) => front.ask('GET', '/health', { headers: { 'x-forwarded-for': address } });
  assert.equal((await from('192.0.2.1')).status, 200);
  assertRefused(await from('192.0.2.2'), 429, /requests a minute/);
});

test('two browsers play a whole game through it, and through a restart of the server behind it', async (t) => {
  const server = await start({ TRUST_PROXY: 'on' });
  const { phones } = await game(await behindNginx(t, server));
  await server.stop();
  for (const phone of phones) await phone.shows('room-bar', /Reconnecting/);
  await server.restart();
  const [one, other] = await playToTheEnd(phones);
  assert.deepEqual(one.cards, other.cards);
});
