import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject } from '../../../scripts/lib/project.mjs';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { assertRefused, DAY, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { seededFractions } from '../../support/random.js';

const { database, start } = useServers();

test('after kill -9 at random moments every answered move is there', async () => {
  const random = seededFractions(13);
  let server = await start();
  const games = await Promise.all(
    Array.from({ length: 8 }, () => server.game(['Ana', 'Beto', 'Caro', 'Dani'])),
  );

  async function playUntilKilled(game) {
    while (game.room.status === 'playing') {
      const { seat, move } = nextMove(game.room);
      const answer = await server.send(game.room, game.tokens[seat], move).catch(() => undefined);
      if (!answer) return;
      assert.equal(answer.status, 200, answer.text);
      game.room = answer.body;
    }
  }

  for (let kills = 0; kills < 8; kills++) {
    await Promise.all([
      ...games.map(playUntilKilled),
      until(() => games.every(({ room }) => room.record.turns.length))
        .then(() => sleep(30 + 120 * random()))
        .then(() => server.stop('SIGKILL')),
    ]);
    server = await start();
    for (const game of games) {
      const stored = await server.read(game.room.id);
      // The move that was on its way may be there too.
      if (stored.version !== game.room.version + 1) assert.deepEqual(stored.record, game.room.record);
      assert.ok(stored.version >= game.room.version);
      game.room = stored;
    }
  }
  assert.ok(
    games.every(({ room }) => room.record.turns.length),
    'The kills left no time to play.',
  );
  for (const over of await Promise.all(games.map((game) => server.playOn(game)))) await verifyRoom(over);
});

test('on SIGTERM it ends its streams, answers the request in hand, and exits with 0', async () => {
  const server = await start();
  const { room, tokens } = await server.game(['Ana'], ['expert']);
  const stream = await server.watch(room.id);
  const moving = request(`${server.url}/rooms/${room.id}/moves`, {
    method: 'POST',
    headers: { authorization: `Bearer ${tokens[0]}`, expect: '100-continue' },
  });
  await new Promise((resolve) => moving.on('continue', resolve));
  const stopping = server.stop('SIGTERM');
  await until(() => stream.isClosed);
  moving.end(JSON.stringify({ version: room.version, move: { type: 'roll' } }));
  const answer = await new Promise((resolve) => moving.on('response', resolve));
  assert.equal(answer.resume().statusCode, 200);
  assert.deepEqual([await stopping, server.errors], [0, []]);
  assert.equal((await (await start()).read(room.id)).record.turns.length, 1);
});

test('SIGTERM to npm run server stops the server too', { skip: process.platform === 'win32' }, async () => {
  const env = { ...process.env, PORT: '0', DATABASE_URL: database.url };
  const npm = spawn('npm', ['run', '--silent', 'server'], {
    cwd: inProject(),
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [url] = /http:\S+/.exec((await once(npm.stdout, 'data'))[0]);
  assert.equal((await fetch(`${url}/health`)).status, 200);
  npm.kill('SIGTERM');
  // The server holds the other end of npm's output.
  await once(npm.stdout, 'close', { signal: AbortSignal.timeout(30_000) });
});

test('a room expires 30 days after its last move, and is then removed', async () => {
  const server = await start();
  const [kept, expired] = [await server.lobby(), await server.lobby()];
  const stream = await server.watch(expired.room.id);
  await database.age(kept.room.id, 29.9 * DAY);
  await database.age(expired.room.id, 30.1 * DAY);
  assertRefused(await server.ask('GET', `/rooms/${expired.room.id}`), 404, /expired/);
  await until(() => stream.isClosed);
  await start();
  const rowsOf = async ({ room }) => [
    ...(await database.query(`select id from generala_rooms where id = '${room.id}'`)),
    ...(await database.query(`select member from generala_presence where room_id = '${room.id}'`)),
  ];
  await until(async () => !(await rowsOf(expired)).length);
  assert.equal((await rowsOf(kept)).length, 3);
});
