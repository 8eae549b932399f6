import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { start } = useServers();

const USUAL_LIMITS = { RATE_LIMIT: undefined };

test('twelve people at one address, with two tabs each, play a whole game at once and meet no limit', async () => {
  const server = await start(USUAL_LIMITS);
  const game = await server.game([...'ABCDEFGHIJKL']);
  const streams = await Promise.all(Array.from({ length: 24 }, () => server.watch(game.room.id)));
  await server.playOn(game);
  await until(() => streams.every(({ rooms }) => rooms.at(-1).status === 'over'));
});

test('a stream that is not being read is closed, and the others go on', async () => {
  const server = await start();
  const game = await server.game([...'ABCDEFGHIJKL']);
  let room = await server.playOn(game, ({ record }) => record.turns.length === 120);
  const [idle, reading] = [await server.watch(room.id), await server.watch(room.id)];
  idle.response.pause();
  const token = game.tokens[nextMove(room).seat];
  // About 25 MB, which is more than the system holds for one connection.
  for (let holds = 0; holds < 1000; holds++)
    room = await server.move(room, token, {
      type: 'hold',
      held: [holds % 2 === 0, false, false, false, false],
    });
  idle.response.resume();
  await until(() => idle.isClosed && reading.rooms.at(-1).version === room.version);
  assert.ok(idle.rooms.at(-1).version < room.version);
  assert.equal(reading.isClosed, false);
});
