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

test('200 phones at one address, each with a stream, make a minute of requests at 0.7 s apart and meet no limit', async () => {
  const server = await start(USUAL_LIMITS);
  const games = await Promise.all(Array.from({ length: 100 }, () => server.game()));
  const streams = await Promise.all(
    [...games, ...games].map(({ room }) => server.watch(room.id, { since: '' })),
  );
  assert.ok(streams.every(({ status }) => status === 200));
  // 66 moves of each seat, and 20 heartbeats. Sent at full speed they all fall in one minute, or in two.
  await Promise.all(
    games.map(async (game) => {
      const over = await server.playOn(game);
      for (const token of Array(20).fill(game.tokens).flat()) {
        const beat = await server.ask('POST', `/rooms/${over.id}/presence`, { body: { here: true }, token });
        assert.equal(beat.status, 200, beat.text);
      }
      await server.move(over, game.tokens[0], { type: 'rematch' });
    }),
  );
  await server.open('Newcomer');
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
