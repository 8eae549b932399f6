import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, MINUTE, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

const namesIn = ({ record }) => record.seats.map(({ name, level }) => level ?? name);
const attend = (server, { id }, token, here = true) =>
  server.ask('POST', `/rooms/${id}/presence`, { token, body: { here } });

test('of twenty who come at once, eleven get a seat each', async () => {
  const server = await start();
  const { room } = await server.open();
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, name) =>
      server.ask('POST', `/rooms/${room.id}/seats`, { body: { name: `${name}` } }),
    ),
  );
  const seated = answers.filter(({ status }) => status === 201);
  assert.deepEqual(
    seated.map(({ body }) => body.seat).sort((a, b) => a - b),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
  );
  for (const answer of answers.filter(({ status }) => status !== 201)) assertRefused(answer, 409, /full/);
  assert.equal((await server.read(room.id)).members.length, 12);
});

test('asking twice with one claim gives one seat, even after the start', async () => {
  const server = await start();
  const { room, token } = await server.open();
  const ask = () =>
    server.ask('POST', `/rooms/${room.id}/seats`, { body: { name: 'Beto', claim: 'ab'.repeat(16) } });
  const first = await ask();
  await server.move(first.body.room, token, { type: 'start' });
  const { status, body } = await ask();
  assert.deepEqual(
    [status, body.seat, body.token, namesIn(body.room)],
    [201, 1, first.body.token, ['Ana', 'Beto']],
  );
});

test('only the first seat removes, adds a computer and starts; a token follows its seat', async () => {
  const server = await start();
  let { room, tokens } = await server.lobby(['Ana', 'Beto', 'Caro']);
  const [ana, beto, caro] = tokens;
  const removeBeto = { type: 'remove', key: room.members[1].key };
  for (const move of [removeBeto, { type: 'addComputer', level: 'easy' }, { type: 'start' }])
    assertRefused(await server.send(room, caro, move), 403, /only seat 0/);
  assertRefused(
    await server.send(room, ana, { type: 'addComputer', level: 'champion' }),
    400,
    /^move\.level/,
  );
  assertRefused(await server.send(room, ana, { type: 'roll' }), 422, /not begun/);

  room = await server.move(room, ana, removeBeto);
  room = await server.move(room, ana, { type: 'addComputer', level: 'expert' });
  room = await server.move(room, caro, { type: 'rename', name: 'Carolina' });
  assert.deepEqual(namesIn(room), ['Ana', 'Carolina', 'expert']);
  assert.deepEqual(room.salts, ['', "Caro's salt", '']);
  assert.deepEqual(
    await database.query(`select member from generala_presence where member = '${removeBeto.key}'`),
    [],
  );
  assertRefused(await server.send(room, beto, { type: 'salt', salt: 'x' }), 401, /token/);
});

test('a game needs two seats', async () => {
  const server = await start();
  const { room, token } = await server.open();
  assertRefused(await server.send(room, token, { type: 'start' }), 422, /two seats/);
});

/** A lobby of one person and eleven computers. */
const fullLobby = (server) => server.lobby(['Ana'], Array(11).fill('easy'));

test('a full lobby takes no more computers', async () => {
  const server = await start();
  const {
    room,
    tokens: [token],
  } = await fullLobby(server);
  assertRefused(await server.send(room, token, { type: 'addComputer', level: 'easy' }), 422, /full/);
});

test('a lobby keeps its last person', async () => {
  const server = await start();
  const {
    room,
    tokens: [token],
  } = await fullLobby(server);
  assertRefused(
    await server.send(room, token, { type: 'remove', key: room.members[0].key }),
    422,
    /last person/,
  );
});

test('while the first seat is away the next runs the lobby, and a heartbeat raises no version', async () => {
  const server = await start();
  const { room, tokens } = await server.lobby(['Ana', 'Beto', 'Caro']);
  await database.silence(room.members[0].key);
  const stream = await server.watch(room.id);
  const seen = (index) =>
    until(() => stream.rooms[index]).then(({ version, host, members }) => [version, host, members[0].away]);
  assert.deepEqual(await seen(0), [room.version, 1, true]);
  await attend(server, room, tokens[0]);
  assert.deepEqual(await seen(1), [room.version, 0, false]);
  await attend(server, room, tokens[0], false);
  assert.deepEqual(await seen(2), [room.version, 1, true]);
  assertRefused(await server.send(room, tokens[2], { type: 'start' }), 403, /only seat 1/);
  assert.equal((await server.move(room, tokens[1], { type: 'start' })).status, 'playing');
});

const silenceFor = ({ key }, milliseconds) =>
  database.query(
    `update generala_presence set seen_at = ${Date.now() - milliseconds} where member = '${key}'`,
  );

test('a host who is silent for a few minutes keeps the lobby, and one who says goodbye does not', async () => {
  const server = await start();
  const { room, tokens } = await server.lobby();
  const [ana] = room.members;
  await silenceFor(ana, 4 * MINUTE);
  const stream = await server.watch(room.id);
  const { host, members } = await until(() => stream.rooms[0]);
  assert.deepEqual([host, members[0].away], [0, true]);
  assertRefused(await server.send(room, tokens[1], { type: 'remove', key: ana.key }), 403, /only seat 0/);
  await attend(server, room, tokens[0], false);
  await until(() => stream.rooms.at(-1).host === 1);
  await silenceFor(ana, 6 * MINUTE);
  assert.equal((await server.read(room.id)).host, 1);
});

test('someone who left a lobby while alone in it loses the seat to the next who comes, unless they were only silent', async () => {
  const server = await start();
  const [left, silent] = [await server.lobby(['Ana'], ['easy']), await server.lobby(['Ana'])];
  await attend(server, left.room, left.tokens[0], false);
  await silenceFor(silent.room.members[0], 6 * MINUTE);
  const { room, seat } = await server.join(left.room.id, 'Beto');
  assert.deepEqual([namesIn(room), seat, room.host], [['easy', 'Beto'], 1, 1]);
  assert.deepEqual(namesIn((await server.join(silent.room.id, 'Beto')).room), ['Ana', 'Beto']);
});

test('a rematch leaves out those who are gone, and one who is only away does not host it', async () => {
  const server = await start();
  const { room, tokens } = await server.game(['Ana', 'Beto', 'Caro', 'Dani'], ['easy'], { doble: false });
  const over = await server.playOn({ room, tokens });
  await silenceFor(over.members[0], MINUTE);
  await silenceFor(over.members[2], 6 * MINUTE);
  // Dani leaves in one window, and asks for the rematch in another.
  for (const token of [tokens[1], tokens[3]]) await attend(server, over, token, false);
  const next = await server.read((await server.move(over, tokens[3], { type: 'rematch' })).next);
  assert.deepEqual([namesIn(next), next.host, next.members[0].away], [['Ana', 'Dani', 'easy'], 1, true]);
  assert.equal((await server.join(next.id, 'Beto')).seat, 3);
  assert.equal((await attend(server, next, tokens[0], true)).body.host, 0);
  await silenceFor(over.members[0], MINUTE);
  assert.equal((await server.read(next.id)).host, 1);
});

test('after two minutes, and no sooner, the others may let the computer play until the owner is back', async () => {
  const server = await start();
  let { room, tokens } = await server.game();
  const [ana, beto] = tokens;
  const standIn = { type: 'standIn', key: room.members[0].key };
  await database.age(room.id, 1.5 * MINUTE);
  assertRefused(await server.send(room, beto, standIn), 422, /two minutes/);
  const stream = await server.watch(room.id);
  await database.age(room.id, 0.5 * MINUTE);
  await until(() => stream.rooms.at(-1)?.overdue);
  assertRefused(
    await server.send(room, ana, { type: 'standIn', key: room.members[1].key }),
    422,
    /two minutes/,
  );

  // Another seat's coming and going does not start the two minutes again.
  room = await server.move(room, beto, { type: 'standIn', key: room.members[1].key });
  room = await server.move(room, beto, { type: 'return' });
  room = await server.move(room, beto, standIn);
  room = await server.playOn({ room, tokens }, ({ record }) => record.turns.length === 4);
  assert.deepEqual([namesIn(room), room.record.assisted], [['Ana', 'Beto'], true]);
  room = await server.move(room, ana, { type: 'return' });
  assert.equal(room.members[0].standIn, false);
  await verifyRoom(await server.playOn({ room, tokens }));
});

test('a rematch takes everyone along to a new secret, once', async () => {
  const server = await start();
  const { room, tokens } = await server.game(['Ana', 'Beto'], ['easy'], { doble: false });
  const over = await server.playOn({ room, tokens });
  const rooms = async () => (await database.query('select id from generala_rooms')).length;
  const before = await rooms();
  const answers = await Promise.all(tokens.map((token) => server.send(over, token, { type: 'rematch' })));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  assert.equal(await rooms(), before + 1);

  const ended = await server.read(over.id);
  assertRefused(await server.send(ended, tokens[0], { type: 'rematch' }), 422, /already/);
  const next = await server.read(ended.next);
  assert.deepEqual(
    [next.status, namesIn(next), next.salts],
    ['lobby', ['Ana', 'Beto', 'easy'], ['', '', '']],
  );
  assert.deepEqual([next.record.rules, next.members], [over.record.rules, over.members]);
  assert.notEqual(next.commitment, over.commitment);
  assert.notEqual(next.record.id, over.record.id);
  assert.deepEqual((await server.move(next, tokens[1], { type: 'salt', salt: 'new' })).salts, [
    '',
    'new',
    '',
  ]);
});
