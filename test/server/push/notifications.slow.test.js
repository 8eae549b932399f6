import assert from 'node:assert/strict';
import { createPublicKey, verify } from 'node:crypto';
import { test } from 'node:test';
import { DATABASE, MINUTE } from '../../support/node/server.js';
import { HOUR, useSlowServers } from '../../support/node/slow.js';
import { until } from '../../support/node/until.js';

const { start, clock, push, settled, delivered, rowsIn } = useSlowServers();

const typesOf = ({ messages }) => messages.map(({ type }) => type);

/** A game in which it has just become Beto's turn. He has a subscription for each of `answers`. */
async function betosTurn(server, answers = [() => 201]) {
  const game = await server.slowGame();
  const devices = answers.map((answer) => Object.assign(push.subscription(), { answer }));
  for (const device of devices) await server.subscribe(game.tokens[1], device);
  await server.playTurns(game);
  return { game, devices, beto: devices[0] };
}

test('a player hears of their turn, of its last three hours and of the result, once each', async () => {
  const server = await start();
  const { game, beto } = await betosTurn(server);
  await delivered();
  assert.deepEqual(beto.messages, [{ type: 'turn', room: (await server.roomsOf(game.tokens[1]))[0] }]);
  for (const [hours, expected] of [
    [20.9, ['turn']],
    [0.2, ['turn', 'reminder']],
    [48, ['turn', 'reminder']],
  ]) {
    clock.advance(hours * HOUR);
    await delivered();
    assert.deepEqual(typesOf(beto), expected);
  }
  assert.equal(beto.messages[1].room.hoursLeft, 3);

  await server.attend(game.id, game.tokens[1], true);
  await server.playTurns(game, 20);
  await server.move(await server.read(game.id), game.tokens[1], { type: 'roll' });
  await server.attend(game.id, game.tokens[1], false);
  await server.playTurns(game);
  await delivered();
  assert.deepEqual(typesOf(beto), ['turn', 'reminder', 'result']);
  assert.deepEqual(server.errors, []);
});

test('each request is signed with the keys of the first start, which outlast a restart', async () => {
  const first = await start();
  const { publicKey } = (await first.ask('GET', '/push')).body;
  const { beto } = await betosTurn(await first.stop('SIGKILL').then(first.restart));
  await delivered();
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(beto.requests[0].authorization);
  assert.equal(key, publicKey);
  const point = Buffer.from(key, 'base64url');
  const jwk = {
    kty: 'EC',
    crv: 'P-256',
    x: point.toString('base64url', 1, 33),
    y: point.toString('base64url', 33),
  };
  const checking = { key: createPublicKey({ key: jwk, format: 'jwk' }), dsaEncoding: 'ieee-p1363' };
  assert.ok(verify('sha256', Buffer.from(signed), checking, Buffer.from(signature, 'base64url')));
  assert.equal(JSON.parse(Buffer.from(signed.split('.')[1], 'base64url')).aud, `http://${push.host}`);
});

test('two servers send one notification for each turn', async () => {
  // One SQLite file is for one server, but a second must not double anything either.
  const servers = [await start(), await start()];
  const turns = [];
  for (let game = 0; game < (DATABASE === 'sqlite' ? 10 : 40); game++)
    turns.push(await betosTurn(servers[game % 2]));
  await delivered();
  clock.advance(21.5 * HOUR);
  await delivered();
  for (const { beto } of turns) assert.deepEqual(typesOf(beto), ['turn', 'reminder']);
});

test('nobody is notified while they look at the game, nor once they have begun their turn', async () => {
  const server = await start();
  const game = await server.slowGame();
  const beto = push.subscription();
  await server.subscribe(game.tokens[1], beto);
  await server.attend(game.id, game.tokens[1], true);
  const room = await server.playTurns(game);
  await delivered();
  await server.move(room, game.tokens[1], { type: 'roll' });
  clock.advance(MINUTE);
  await delivered();
  assert.deepEqual(beto.requests, []);

  // This time his phone is locked with no goodbye.
  await server.attend(game.id, game.tokens[1], true);
  await server.playTurns(game, 2);
  await delivered();
  assert.deepEqual(beto.requests, []);
  clock.advance(MINUTE);
  await delivered();
  assert.deepEqual(typesOf(beto), ['turn']);
});

test('the result goes to whoever only seemed to be looking, and not to someone who is', async () => {
  const server = await start();
  for (const isLooking of [false, true]) {
    const [game, ana] = [await server.slowGame(), push.subscription()];
    await server.playTurns(game, 21);
    await delivered();
    await server.subscribe(game.tokens[0], ana);
    await server.attend(game.id, game.tokens[0], true);
    await server.playTurns(game);
    await delivered();
    clock.advance(MINUTE / 6);
    if (isLooking) await server.attend(game.id, game.tokens[0], true);
    clock.advance(0.55 * MINUTE);
    await delivered();
    assert.deepEqual(typesOf(ana), isLooking ? [] : ['result']);
  }
});

test('none is lost to a kill, straight after the move or in the middle of sending', async () => {
  let server = await start();
  const { beto } = await betosTurn(server, [() => new Promise(() => {})]);
  server = await server.stop('SIGKILL').then(server.restart);
  clock.advance(MINUTE);
  await until(() => beto.requests.length);
  await server.stop('SIGKILL');
  beto.answer = () => 201;
  clock.advance(2 * MINUTE);
  await server.restart();
  await delivered();
  assert.deepEqual(typesOf(beto), ['turn']);
});

test('a silent or failing service holds up no move and no other device, and is tried again', async () => {
  const server = await start();
  const { game, devices } = await betosTurn(server, [() => new Promise(() => {}), () => 503, () => 201]);
  const [silent, failing, working] = devices;
  await until(() => devices.every(({ requests }) => requests.length) && server.errors.length);
  await server.move(await server.read(game.id), game.tokens[0], { type: 'react', reaction: 'hello' });
  await until(async () => (await rowsIn('outbox')).length === 2);
  silent.answer = failing.answer = () => 201;
  clock.advance(MINUTE);
  await delivered();
  assert.deepEqual([silent, failing, working].map(typesOf), [['turn'], ['turn'], ['turn']]);
  assert.match(server.errors[0], new RegExp(`sending a notification: ${push.host}: status 503$`));
});

test('what has not gone by the next turn is not sent', async () => {
  const server = await start();
  const { game, beto } = await betosTurn(server, [() => 503]);
  await until(() => server.errors.length);
  await server.playTurns(game);
  await settled();
  assert.deepEqual([await rowsIn('outbox'), beto.requests.length], [[], 1]);
});

test('a subscription that is gone is dropped, and a redirect is not followed', async () => {
  const server = await start();
  const elsewhere = push.subscription();
  const redirect = (response) => response.setHeader('location', elsewhere.json.endpoint) && 307;
  const { devices } = await betosTurn(server, [() => 404, () => 410, redirect]);
  await delivered();
  assert.deepEqual(
    (await rowsIn('subscriptions')).map(({ endpoint }) => endpoint),
    [devices[2].json.endpoint],
  );
  assert.deepEqual([devices[2].requests.length, elsewhere.requests], [1, []]);
});

test('nothing goes to a host that has been taken out of PUSH_HOSTS', async () => {
  const first = await start();
  const [game, beto] = [await first.slowGame(), push.subscription()];
  await first.subscribe(game.tokens[1], beto);
  await first.stop();
  await (await start({ PUSH_HOSTS: 'push.example' })).playTurns(game);
  await delivered();
  assert.deepEqual(beto.requests, []);
});
