import { reviewGame, verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { start } = useServers();

const isAtComputer = ({ record }) => record.turns[0]?.box;

test('each level plays a whole game, and the expert gives nothing away', async () => {
  const server = await start();
  const over = await server.playOn(
    await server.game(['Ana'], ['easy', 'classic', 'expert'], { chance: true }),
  );
  assert.equal((await verifyRoom(over)).phase, 'finished');
  const { decisions } = (await reviewGame(over.record)).seats[3];
  assert.deepEqual(
    decisions.filter(({ cost }) => cost > 1e-6),
    [],
  );
  assert.deepEqual(server.errors, []);
});

test('experts under more rule sets than are kept all make their turn', async () => {
  const server = await start();
  const games = await Promise.all(
    Array.from({ length: 40 }, (_, index) =>
      server.game(['Ana'], ['expert'], { doble: false, fullPoints: index + 1 }),
    ),
  );
  const rooms = await Promise.all(games.map((game) => server.playOn(game, isAtComputer)));
  for (const { id } of rooms) await until(async () => (await server.read(id)).record.turns[1]?.box, 120_000);
  assert.deepEqual(server.errors, []);
});

test("a computer's turn goes on after kill -9", async () => {
  let server = await start({ COMPUTER_PAUSE: '10000' });
  const waiting = await server.playOn(await server.game(['Ana'], ['expert']), isAtComputer);
  await server.stop('SIGKILL');
  server = await start();
  const stream = await server.watch(waiting.id);
  await until(() => stream.rooms.at(-1)?.record.turns[1]?.box);
  assert.deepEqual(stream.rooms.at(-1).record.turns[0], waiting.record.turns[0]);
});
