import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCause, userToken } from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';
import { HOUR, useSlowServers } from '../../support/node/slow.js';

const { start, clock, rowsIn } = useSlowServers();

const idsOf = (rooms) => rooms.map(({ id }) => id);

test('a player’s list has their own turns first, the most pressing on top, with totals and time', async () => {
  const server = await start();
  const [ana, beto] = [(await server.newGuest()).token, userToken({ sub: 'beto' })];
  const play = (turnDays) => server.slowGame({ tokens: [ana, beto], turnDays });
  const [pressing, leisurely, betos, over] = [await play(1), await play(7), await play(3), await play(1)];
  await server.playTurns(over, 22);
  const { record } = await server.playTurns(betos);
  clock.advance(2.5 * HOUR);
  const lobby = (await server.openSlow(ana)).room;

  const list = await server.roomsOf(ana);
  assert.deepEqual(idsOf(list), idsOf([pressing, leisurely, lobby, betos, over]));
  assert.deepEqual(
    list.map(({ yourTurn, hoursLeft }) => [yourTurn, hoursLeft]),
    [
      [true, 22],
      [true, 166],
      [false, null],
      [false, 70],
      [false, null],
    ],
  );
  assert.deepEqual(list[3], {
    ...{ id: betos.id, status: 'playing', yourTurn: false, you: 0, key: betos.room.members[0].key, host: 0 },
    seats: record.seats,
    totals: [record.turns[0].throws.at(-1).dice.filter((face) => face === 1).length, 0],
    ...{ seat: 1, winners: [], turnDays: 3, hoursLeft: 70 },
  });
  clock.advance(30 * DAY - HOUR);
  assert.deepEqual(idsOf(await server.roomsOf(ana)), [lobby.id]);
});

test('one seat is played from two devices at once, and each move is made once', async () => {
  const server = await start();
  const game = await server.slowGame();
  const devices = [
    game.seatTokens[0],
    game.tokens[0],
    (await server.link(await server.newCode(game.tokens[0]))).token,
  ];
  for (let turn = 0; turn < 3; turn++) {
    for (const move of [
      { type: 'roll' },
      { type: 'roll' },
      { type: 'score', box: ['ones', 'twos', 'threes'][turn] },
    ]) {
      const room = await server.read(game.id);
      const answers = await Promise.all(devices.map((token) => server.send(room, token, move)));
      assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409, 409]);
    }
    await server.playTurns(game);
  }
  const { record } = await server.read(game.id);
  assert.deepEqual(
    record.turns.map(({ throws }) => throws.length),
    [2, 3, 2, 3, 2, 3],
  );
});

test('a player who joins from two devices at once gets one seat', async () => {
  const server = await start();
  const { id } = (await server.openSlow()).room;
  const { token } = await server.newGuest();
  const answers = await Promise.all([0, 1].map(() => server.joinAs(token, id, 'Beto')));
  assert.deepEqual(
    answers.map(({ seat }) => seat),
    [1, 1],
  );
  assert.equal(answers.filter((answer) => answer.token === null).length, 1);
  assert.equal((await server.read(id)).members.length, 2);
});

test('another player’s token moves no seat, and a token that is nobody’s takes one only in a live room', async () => {
  const server = await start();
  const { room } = await server.slowGame();
  assertCause(await server.send(room, (await server.newGuest()).token, { type: 'roll' }), 401, 'not_seated');
  assertCause(await server.send(room, 'nobody', { type: 'roll' }), 401, 'wrong_token');
  for (const token of ['nobody', 'a.site.own']) {
    const open = (turnDays) => server.ask('POST', '/rooms', { token, body: { name: 'Ana', turnDays } });
    assertCause(await open(1), 401, 'wrong_token');
    await server.joinAs(token, (await open()).body.room.id, 'Beto');
  }
  assert.deepEqual([(await rowsIn('rooms')).length, (await rowsIn('seats')).length], [3, 2]);
});

test('a seat that was taken with no player joins the list of whoever has its token, once', async () => {
  const server = await start();
  const { room, tokens } = await server.game();
  const [ana, other] = [await server.newGuest(), await server.newGuest()];
  const add = ({ token }, seatToken) =>
    server.ask('POST', '/players/me/rooms', { token, body: { id: room.id, token: seatToken } });
  assertCause(await add(ana, 'wrong'), 401, 'not_seated');
  for (const guest of [ana, ana, other]) assert.equal((await add(guest, tokens[0])).status, 200);
  assert.deepEqual(
    [idsOf(await server.roomsOf(ana.token)), await server.roomsOf(other.token)],
    [[room.id], []],
  );
  const rolled = await server.move(room, ana.token, { type: 'roll' });
  await server.move(rolled, tokens[0], { type: 'roll' });
});

test('a seat that is given up, or a live lobby that is left, is not in the list', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  const { room } = await server.joinAs(token, (await server.openSlow()).room.id, 'Beto');
  await server.move(room, token, { type: 'remove', key: room.members[1].key });
  await server.attend((await server.openSlow(token, null)).room.id, token, false);
  assert.deepEqual(await server.roomsOf(token), []);
});

test('a player has up to 30 slow games under way, and live ones besides', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  const open = (turnDays) => server.ask('POST', '/rooms', { token, body: { name: 'Ana', turnDays } });
  const answers = await Promise.all(Array.from({ length: 32 }, () => open(1)));
  assert.equal(answers.filter(({ status }) => status === 201).length, 30);
  assertCause(await open(3), 409, 'too_many_rooms', /30 slow games/);
  const { id } = (await server.openSlow()).room;
  assertCause(
    await server.ask('POST', `/rooms/${id}/seats`, { token, body: { name: 'Ana' } }),
    409,
    'too_many_rooms',
  );
  assert.equal((await server.read(id)).members.length, 1);
  for (let live = 0; live < 75; live++) assert.equal((await open()).status, 201);
  const list = await server.roomsOf(token);
  assert.deepEqual([list.length, list.filter(({ turnDays }) => turnDays).length], [100, 30]);
});

test('with GUESTS off a guest has rooms, but no ranked game', async () => {
  const server = await start({ GUESTS: 'off' });
  const { token } = (await server.ask('POST', '/players', { body: { forRooms: true } })).body;
  const { room } = await server.openSlow(token);
  assert.deepEqual(idsOf(await server.roomsOf(token)), [room.id]);
  assertCause(await server.sendMove(token, { version: 0 }, { type: 'roll' }), 403, 'no_guests');
});

test('seats follow a guest who signs in, and an erased player’s are left to their own tokens', async () => {
  const server = await start();
  const game = await server.slowGame();
  const user = userToken({ sub: 'ana' });
  await server.takeOver(user, game.tokens[0]);
  const rolled = await server.move(game.room, user, { type: 'roll' });
  await server.erase(user);
  assert.deepEqual([await server.roomsOf(user), (await rowsIn('seats')).length], [[], 1]);
  await server.move(rolled, game.seatTokens[0], { type: 'roll' });
});
