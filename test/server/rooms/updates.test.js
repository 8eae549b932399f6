import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { assertRefused, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

/** As the manual tells a client to. */
function updated(known, { version, from, turns, room = known }) {
  const kept = known?.record.turns.slice(0, from) ?? [];
  return { ...room, version, record: { ...room.record, turns: [...kept, ...turns] } };
}

const since = async (server, { id }, cursor) =>
  (await server.ask('GET', `/rooms/${id}?since=${cursor}`)).body;

test('a stream of updates adds up to the very rooms of a whole stream, from the lobby to the rematch', async () => {
  const server = await start();
  const { room, tokens } = await server.lobby(['Ana', 'Beto'], ['easy']);
  const [whole, light] = [await server.watch(room.id), await server.watch(room.id, { since: '' })];
  const started = await server.move(room, tokens[0], { type: 'start' });
  await server.ask('POST', `/rooms/${room.id}/presence`, { body: { here: false }, token: tokens[1] });
  const over = await server.playOn({ room: started, tokens });
  await server.move(over, tokens[0], { type: 'rematch' });
  await until(() => whole.rooms.at(-1).next && light.rooms.at(-1).room?.next);

  let known;
  assert.deepEqual(
    light.rooms.map((update) => (known = updated(known, update))),
    whole.rooms,
  );
  assert.ok(whole.rooms.some(({ members }) => members[1].away));
  assert.ok(light.rooms.filter(({ room: rest }) => rest).length < 10);
  assert.ok(light.rooms.every(({ turns }) => turns.length <= 1));
});

test('a move and a heartbeat are answered with what is new since any earlier cursor, by any server', async () => {
  const first = await start();
  const game = await first.game();
  const [{ id }, { tokens }] = [game.room, game];
  let room = await first.playOn(game, ({ record }) => record.turns.length === 3);
  const early = await since(first, room, '');
  const known = updated(undefined, early);
  assert.deepEqual(known, room);
  room = await first.playOn({ room, tokens }, ({ record }) => record.turns.length === 6);
  await first.stop();

  const server = await start();
  const { seat, move } = nextMove(room);
  const post = async (path, body) =>
    (await server.ask('POST', `/rooms/${id}/${path}`, { body, token: tokens[seat] })).body;
  const answer = await post('moves', { version: room.version, move, since: early.cursor });
  assert.deepEqual([answer.from, answer.turns.length, answer.room], [2, 4, undefined]);
  assert.deepEqual(updated(known, answer), await server.read(id));

  const beat = await post('presence', { here: true, since: answer.cursor });
  assert.deepEqual(beat, { ...answer, from: 5, turns: answer.turns.slice(-1) });
  await database.silence(room.members[1 - seat].key);
  const news = await post('presence', { here: true, since: answer.cursor });
  assert.equal(news.room.members[1 - seat].away, true);
  assertRefused(
    await server.ask('POST', `/rooms/${id}/presence`, { body: { here: true, since: 5 }, token: tokens[0] }),
    400,
    /since/,
  );
});

test('a cursor that makes no sense, or is ahead of the room, gets every turn', async () => {
  const server = await start();
  const room = await server.playOn(await server.game(), ({ record }) => record.turns.length === 3);
  for (const cursor of ['', 'junk', '-1.x', '1e9.x', '99.x', '%22'])
    assert.deepEqual(updated(undefined, await since(server, room, cursor)), room);
});

test('the database has the last word, whatever this server wrote last', async () => {
  const server = await start();
  const room = await server.playOn(await server.game(), ({ record }) => record.turns.length === 1);
  await database.query(
    `update generala_rooms set state = replace(state, 'Ana', 'Eva') where id = '${room.id}'`,
  );
  assert.equal((await server.read(room.id)).record.seats[0].name, 'Eva');
});
