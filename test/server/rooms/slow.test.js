import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCause } from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';
import { HOUR, useSlowServers } from '../../support/node/slow.js';
import { until } from '../../support/node/until.js';

const { start, clock, database } = useSlowServers();

test('a room gives 1, 3 or 7 days for a turn, or is live', async () => {
  const server = await start();
  assert.deepEqual((await server.ask('GET', '/rooms')).body, { turnDays: [1, 3, 7] });
  for (const turnDays of [1, 3, 7, null])
    assert.equal((await server.openSlow(undefined, turnDays)).room.turnDays, turnDays);
  assert.equal((await server.open()).room.turnDays, null);
  for (const turnDays of [0, 2, '3', 1.5])
    assertCause(
      await server.ask('POST', '/rooms', { body: { name: 'Ana', turnDays } }),
      400,
      'malformed',
      /1, 3 or 7/,
    );
});

test('friends join over hours, nobody is away, and the host stays the host', async () => {
  const server = await start();
  const {
    room: { id },
    token,
  } = await server.openSlow();
  await server.attend(id, token, false);
  clock.advance(5 * HOUR);
  const beto = await server.joinAs(undefined, id, 'Beto');
  await server.attend(id, beto.token, true);
  clock.advance(20 * DAY);
  const room = await server.attend(id, beto.token, true);
  assert.deepEqual(
    [room.host, room.members.map(({ away }) => away), room.hoursLeft],
    [0, [false, false], null],
  );
  assertCause(await server.send(room, beto.token, { type: 'start' }), 403, 'other_seat');
  assert.equal((await server.move(room, token, { type: 'start' })).hoursLeft, 24);
});

test('a game is played over weeks, with the server killed each few days', async () => {
  let server = await start();
  const game = await server.slowGame({ turnDays: 3 });
  for (let turn = 0; turn < 22; turn++) {
    clock.advance(2 * DAY + HOUR / 2);
    if (turn % 6 === 0) server = await server.stop('SIGKILL').then(server.restart);
    const [listed] = await server.roomsOf(game.tokens[turn % 2]);
    assert.deepEqual(
      [listed.yourTurn, listed.hoursLeft, (await server.read(game.id)).overdue],
      [true, 24, false],
    );
    await server.playTurns(game);
  }
  const { totals, assisted } = await verifyRoom(await server.read(game.id));
  const [{ status, totals: listed, hoursLeft }] = await server.roomsOf(game.tokens[0]);
  assert.deepEqual([status, listed, hoursLeft, assisted], ['over', totals, null, false]);
});

test('rolling and holding win no time, and a turn whose time is up is still the player’s to play', async () => {
  const server = await start();
  const game = await server.slowGame();
  const [ana, beto] = game.tokens;
  const key = game.room.members[0].key;
  clock.advance(23.5 * HOUR);
  const rolled = await server.move(game.room, ana, { type: 'roll' });
  assert.deepEqual([rolled.hoursLeft, rolled.overdue], [1, false]);
  assertCause(
    await server.send(rolled, beto, { type: 'standIn', key }),
    422,
    'illegal_move',
    /time is not up/,
  );
  clock.advance(29 * DAY);
  const late = await server.read(game.id);
  assert.deepEqual([late.version, late.hoursLeft, late.overdue], [rolled.version, 0, true]);
  assert.equal(
    (await server.move(late, ana, { type: 'hold', held: [true, false, false, false, false] })).overdue,
    false,
  );
  const played = await server.playTurns(game);
  assert.deepEqual([played.hoursLeft, played.overdue, played.record.assisted], [24, false, false]);
});

test('the others may let the computer play an overdue turn, and only that one', async () => {
  const server = await start();
  const game = await server.slowGame();
  const [ana, beto] = game.tokens;
  clock.advance(DAY);
  await server.move(game.room, beto, { type: 'standIn', key: game.room.members[0].key });
  await until(async () => (await server.roomsOf(beto))[0].yourTurn);
  const room = await server.playTurns(game);
  assert.deepEqual([room.members[0].standIn, room.hoursLeft, room.record.assisted], [false, 24, true]);
  assert.equal((await server.roomsOf(ana))[0].yourTurn, true);
});

test('a seat that its own player hands over stays with the computer', async () => {
  const server = await start();
  const game = await server.slowGame();
  await server.move(game.room, game.tokens[0], { type: 'standIn', key: game.room.members[0].key });
  assert.equal((await server.playTurns(game, 3)).members[0].standIn, true);
});

test("a computer's turn is taken up after a kill, though nobody asks for the room", async () => {
  const server = await start({ COMPUTER_PAUSE: '10000' });
  const game = await server.slowGame({ names: ['Ana'], levels: ['easy'] });
  await server.playTurns(game);
  await server.stop('SIGKILL');
  clock.advance(HOUR);
  await start();
  await until(async () => {
    const [{ state }] = await database.query('select state from generala_rooms');
    return JSON.parse(state).record.turns[1]?.box;
  });
});

test('a rematch is slow too, is in everyone’s list, and can be started by whoever asked', async () => {
  const server = await start();
  const game = await server.slowGame({ turnDays: 7 });
  const ended = await server.playTurns(game, 22);
  clock.advance(3 * DAY);
  const { next } = await server.move(ended, game.tokens[1], { type: 'rematch' });
  const rematch = await server.move(await server.read(next), game.tokens[1], { type: 'start' });
  assert.deepEqual([rematch.turnDays, rematch.record.seats.map(({ name }) => name)], [7, ['Beto', 'Ana']]);
  assert.deepEqual(
    (await server.roomsOf(game.tokens[0])).map(({ id, you }) => [id, you]),
    [
      [next, 1],
      [game.id, 0],
    ],
  );
});

test('the last person in a lobby can close it, and nobody else', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  const { id } = (await server.openSlow(token)).room;
  const beto = await server.joinAs(undefined, id, 'Beto');
  const close = (asker) => server.ask('DELETE', `/rooms/${id}`, { token: asker });
  assertCause(await close(token), 422, 'illegal_move', /last person/);
  await server.move(beto.room, beto.token, { type: 'remove', key: beto.room.members[1].key });
  assertCause(await close(beto.token), 401, 'wrong_token');
  assert.equal((await close(token)).status, 200);
  assertCause(await server.ask('GET', `/rooms/${id}`), 404, 'no_room');
  assert.deepEqual(await server.roomsOf(token), []);
});

test('a seat sends fixed reactions, three in a turn, which move no clock', async () => {
  const server = await start();
  const game = await server.slowGame();
  const react = (reaction) => ({ type: 'react', reaction });
  let { room } = game;
  clock.advance(2 * HOUR);
  assertCause(await server.send(room, game.tokens[1], react('<b>hi</b>')), 400, 'malformed');
  for (const name of ['hello', 'luck', 'applause'])
    room = await server.move(room, game.tokens[1], react(name));
  assert.deepEqual(room.members[1].reaction, { name: 'applause', turn: 0, count: 3, version: room.version });
  assert.equal(room.hoursLeft, 22);
  assertCause(await server.send(room, game.tokens[1], react('laugh')), 422, 'illegal_move', /3 reactions/);
  room = await server.move(await server.playTurns(game), game.tokens[1], react('laugh'));
  assert.equal(room.members[1].reaction.count, 1);
});
