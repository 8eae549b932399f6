import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { metricsOf } from '../../support/node/metrics.js';
import { assertRefused, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

const startTwo = () => Promise.all([start(), start()]);

test('two servers start together on an empty database, and of twenty racing moves exactly one wins', async () => {
  const servers = await startTwo();
  let { room, tokens } = await servers[0].game();
  for (let race = 0; race < 12; race++) {
    const { seat, move } = nextMove(room);
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, each) => servers[each % 2].send(room, tokens[seat], move)),
    );
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(19).fill(409)]);
    const { body } = answers.find(({ status }) => status === 200);
    assert.equal(body.version, room.version + 1);
    for (const server of servers) assert.deepEqual(await server.read(room.id), body);
    room = body;
  }
});

test('a stream on one server has each move made on the other, and both play the computer as one', async () => {
  const [one, other] = await startTwo();
  let { room, tokens } = await one.game(['Ana', 'Beto'], ['expert']);
  const stream = await other.watch(room.id);
  // Were they left to the refresh every ten seconds, these twelve would outlast the wait.
  const followed = (async () => {
    for (let moves = 0; moves < 12; moves++) {
      const { seat, move } = nextMove(room);
      room = await one.move(room, tokens[seat], move);
      await until(() => stream.rooms.at(-1)?.version >= room.version);
    }
  })();
  let hasFollowed = false;
  void followed.then(() => (hasFollowed = true));
  await until(() => hasFollowed);
  const over = await one.playOn({ room, tokens });
  await verifyRoom(over);
  await until(() => stream.rooms.at(-1).version === over.version);
  assert.deepEqual([...one.errors, ...other.errors], []);
});

test('the metrics are served while the database is down, and say so', async () => {
  const server = await start({ METRICS_PORT: '0' });
  await database.stop();
  const found = await metricsOf(server).finally(() => database.start());
  assert.deepEqual([found.generala_database_up, found['generala_games{status="lobby"}']], [0, undefined]);
  await until(async () => (await metricsOf(server)).generala_database_up === 1);
});

for (const mode of ['fast', 'immediate']) {
  test(`servers ride out a database that stops (${mode}) and starts again`, async () => {
    const [one, other] = await startTwo();
    const game = await one.game(['Ana'], ['classic']);
    const room = await one.playOn(game, ({ record }) => record.turns.length === 3);
    const stream = await other.watch(room.id);
    await database.stop(mode);
    assertRefused(await one.ask('GET', '/health'), 503, /database/);
    assertRefused(await one.send(room, game.tokens[0], nextMove(room).move), 503, /database/);
    await database.start();

    assert.deepEqual((await one.read(room.id)).record, room.record);
    const over = await one.playOn({ ...game, room });
    await until(() => stream.rooms.at(-1).version === over.version);
    assert.ok(one.errors.some((line) => line.includes('POST /rooms/:id/moves: ')));
    for (const line of [...one.errors, ...other.errors]) {
      assert.match(line, /^\d{4}-\S+Z [^:]+.*: \S/);
      assert.ok(!line.includes(room.id) && !line.includes(game.tokens[0]));
    }
    assert.deepEqual([await one.stop(), await other.stop()], [0, 0]);
  });
}
