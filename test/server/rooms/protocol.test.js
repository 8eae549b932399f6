import { createGame, verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';
import { assertRefused, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

const ROLL = { type: 'roll' };

test('a room opens under its rules, with a commitment and no secret', async () => {
  const server = await start();
  const { room, seat, token } = await server.open(' Ana ', { preset: 'family', chance: true });
  assert.equal(seat, 0);
  assert.match(token, /^[\da-f]{64}$/);
  assert.match(room.id, /^[2-9B-Z]{12}$/);
  assert.match(room.commitment, /^[\da-f]{64}$/);
  assert.deepEqual([room.status, room.secret, room.record.seed], ['lobby', null, null]);
  assert.deepEqual(room.record.seats, [{ name: 'Ana', level: null }]);
  assert.deepEqual([room.record.rules.doble, room.record.rules.chance], [false, true]);
  assert.deepEqual(await server.read(room.id), room);
});

test('a server that works answers /health', async () => {
  const server = await start();
  assert.equal((await server.ask('GET', '/health')).status, 200);
});

test('a whole game reaches a stream change by change, and only its end reveals the secret', async () => {
  const server = await start();
  const game = await server.game();
  const stream = await server.watch(game.room.id);
  const over = await server.playOn(game);
  await until(() => stream.rooms.at(-1).status === 'over');
  assert.equal(over.version - game.room.version, 22 * 6);
  assert.deepEqual(
    stream.rooms.map(({ version }) => version - game.room.version),
    [...Array(22 * 6 + 1).keys()],
  );
  assert.deepEqual(stream.rooms.at(-1), over);
  assert.equal(stream.response.headers['x-accel-buffering'], 'no');
  assert.ok(!JSON.stringify(stream.rooms.slice(0, -1)).includes(over.secret));
  assert.equal(createHash('sha256').update(over.secret).digest('hex'), over.commitment);

  const loaded = createGame();
  loaded.load(over.record);
  assert.deepEqual(loaded.save(), over.record);
  assert.deepEqual(await verifyRoom(over), loaded.state);
  assert.deepEqual(await verifyRoom(JSON.stringify(over)), loaded.state);
  assert.ok(Date.now() - Date.parse(over.record.startedAt) < 600_000);
});

test('a die is the HMAC that the manual describes', async () => {
  const server = await start();
  const { secret, salts, record } = await server.playOn(await server.game());
  assert.deepEqual(salts, ['pepper', "Beto's salt"]);
  const face = (...place) =>
    (createHmac('sha256', secret)
      .update(JSON.stringify([salts, ...place]))
      .digest()
      .readUInt32BE() %
      6) +
    1;
  assert.deepEqual(
    record.turns[5].throws[0].dice,
    [0, 1, 2, 3, 4].map((die) => face(3, 1, 1, die)),
  );
  assert.deepEqual(
    record.turns[20].throws[2].dice.slice(2),
    [2, 3, 4].map((die) => face(11, 0, 3, die)),
  );
});

test('verifyRoom finds a forged die, another secret and another salt', async () => {
  const server = await start();
  const game = await server.game();
  await assert.rejects(
    verifyRoom(game.room),
    /secret must be the text that is revealed when the game is over/,
  );
  const over = await server.playOn(game);
  const forged = structuredClone(over);
  const { dice } = forged.record.turns[6].throws[2];
  dice[4] = (dice[4] % 6) + 1;
  await assert.rejects(verifyRoom(forged), /^Error: turn 7, roll 3: die 5 must be \d, not \d$/);
  await assert.rejects(verifyRoom({ ...over, secret: 'other' }), /does not match the commitment/);
  await assert.rejects(verifyRoom({ ...over, salts: ['pepper', 'sugar'] }), /turn \d+, roll \d: die/);
  const seats = over.record.seats.with(1, { name: '', level: 'easy' });
  await assert.rejects(
    verifyRoom({ ...over, record: { ...over.record, seats } }),
    /computer was given a salt/,
  );
  await assert.rejects(verifyRoom({ ...over, salts: [] }), /salts must be a text for each seat/);
  await assert.rejects(verifyRoom({ ...over, status: 'playing' }), /status must be that of its record/);
  await assert.rejects(verifyRoom(null), /a room must be an object/);
});

test('each refusal has its status and its cause, and changes nothing', async () => {
  const server = await start();
  const { room, tokens } = await server.game();
  const stranger = await server.open();
  const path = `/rooms/${room.id}`;
  const [ana, beto] = tokens;
  const refusals = [
    [() => server.send(room, undefined, ROLL), 401, /Authorization/],
    [() => server.send(room, stranger.token, ROLL), 401, /not that of a seat/],
    [() => server.send(room, beto, ROLL), 403, /turn of seat 0/],
    [() => server.send({ ...room, version: room.version - 1 }, ana, ROLL), 409, /at version 3, not 2/],
    [() => server.send({ ...room, version: 2 ** 40 }, ana, ROLL), 409, /at version 3/],
    [() => server.send(room, ana, { type: 'score', box: 'ones' }), 422, /not been rolled/],
    [() => server.send(room, ana, { type: 'start' }), 422, /under way/],
    [() => server.send(room, ana, { type: 'rematch' }), 422, /under way/],
    [() => server.send(room, ana, { type: 'undo' }), 400, /^move\.type/],
    [() => server.send(room, ana, { type: 'hold', held: [true] }), 400, /^move\.held/],
    [() => server.ask('POST', `${path}/moves`, { token: ana, body: '{"version":' }), 400, /not JSON/],
    [() => server.ask('POST', `${path}/moves`, { token: ana, body: { move: ROLL } }), 400, /^version/],
    [() => server.ask('POST', `${path}/seats`, { body: { name: 'Caro' } }), 409, /has begun/],
    [() => server.ask('POST', `${path}/presence`, { token: 'guess', body: { here: true } }), 401, /token/],
    [() => server.ask('POST', '/rooms', { body: { name: 'x'.repeat(41) } }), 400, /^name: it is over 40/],
    [
      () => server.ask('POST', '/rooms', { body: { name: 'A', rules: { fullPoints: 0 } } }),
      400,
      /fullPoints must be/,
    ],
    [() => server.ask('GET', '/rooms/BCDFBCDFBCDF'), 404, /no such room/],
    [() => server.ask('GET', '/rooms/%00%ff/events'), 404, /no such room/],
    [() => server.ask('PUT', path), 404, /no such route/],
  ];
  for (const [request, status, cause] of refusals) assertRefused(await request(), status, cause);
  assert.deepEqual(await server.read(room.id), room);
  assert.deepEqual(server.errors, []);
});

test('a player cannot choose the dice by sending some', async () => {
  const server = await start();
  const { room, tokens } = await server.game();
  const rolled = await server.move(room, tokens[0], { type: 'roll', dice: [6, 6, 6, 6, 6] });
  await verifyRoom(await server.playOn({ room: rolled, tokens }));
});

test('of twenty racing moves exactly one wins', async () => {
  const server = await start();
  const { room, tokens } = await server.game();
  const answers = await Promise.all(Array.from({ length: 20 }, () => server.send(room, tokens[0], ROLL)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(19).fill(409)]);
  assert.equal((await server.read(room.id)).record.turns[0].throws.length, 1);
});

test('a token is in no answer but its own, and is stored only as a hash', async () => {
  const server = await start();
  const { room, tokens } = await server.lobby();
  const caro = await server.join(room.id, 'Caro');
  const told = JSON.stringify([caro, await server.read(room.id)]);
  const stored = JSON.stringify([
    await database.query('select * from generala_rooms'),
    await database.query('select * from generala_presence'),
  ]);
  for (const token of tokens) {
    const hash = createHash('sha256').update(token).digest('hex');
    assert.deepEqual([told.includes(token), told.includes(hash)], [false, false]);
    assert.deepEqual([stored.includes(token), stored.includes(hash)], [false, true]);
  }
});

test('names stay text, in the database and in the stream', async () => {
  const server = await start();
  const names = ["'); drop table rooms; --", '<b>Ñato</b> 李', 'a\n\ndata: {}\n\n', 'nul\0 \ud800'].map(
    (name) => `${name}.`,
  );
  const { room } = await server.lobby(names);
  const stream = await server.watch(room.id);
  await until(() => stream.rooms.length);
  assert.deepEqual(
    stream.rooms.map(({ record }) => record.seats.map(({ name }) => name)),
    [names],
  );
});
