import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCause, userToken } from '../../support/node/ranked.js';
import { DAY, MINUTE } from '../../support/node/server.js';
import { useSlowServers } from '../../support/node/slow.js';

const { start, clock, rowsIn, push } = useSlowServers();

const tryCode = (server, code, token) => server.ask('POST', '/players/link', { token, body: { code } });

test('a code makes another device the same guest, however it is typed', async () => {
  const server = await start();
  const { token, ...guest } = await server.newGuest();
  const code = await server.newCode(token);
  assert.ok(!JSON.stringify(await rowsIn('device_codes')).includes(code));
  const linked = await server.link(` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase());
  assert.deepEqual(linked.player, guest);
  assert.notEqual(linked.token, token);
  assert.deepEqual((await server.ask('GET', '/players/me/devices', { token: linked.token })).body, {
    count: 2,
  });
});

test('a wrong, used or expired code is refused with its cause, and of those who race for one a single one gets it', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  const [first, second] = [await server.newCode(token), await server.newCode(token)];
  for (const wrong of ['', 'BBBBBBBB', '\0', `${first}B`])
    assertCause(await tryCode(server, wrong), 404, 'wrong_code');
  clock.advance(9.5 * MINUTE);
  const answers = await Promise.all([0, 1, 2].map(() => tryCode(server, first)));
  assert.deepEqual(answers.map(({ body }) => body.cause).sort(), ['used_code', 'used_code', undefined]);
  clock.advance(MINUTE / 2);
  assertCause(await tryCode(server, second), 404, 'expired_code');
  assertCause(
    await server.ask('POST', '/players/me/codes', { token: userToken({ sub: 'ana' }), body: {} }),
    401,
    'wrong_token',
    /only a guest/,
  );
});

test('guessing is limited, however many guests the guesser makes', async () => {
  const server = await start({ RATE_LIMIT: '1000' });
  const code = await server.newCode((await server.newGuest()).token);
  for (let guess = 0; guess < 30; guess++)
    assertCause(await tryCode(server, 'BBBBBBBB', (await server.newGuest()).token), 404, 'wrong_code');
  assertCause(await tryCode(server, code), 429, 'link_limit');
});

test('both devices keep their games and their days, and their tokens', async () => {
  const server = await start();
  const [phone, tablet] = [await server.slowGame(), await server.slowGame()];
  const [onPhone, onTablet] = [phone.tokens[0], tablet.tokens[0]];
  await server.playTry(onPhone);
  clock.advance(DAY);
  await server.playTry(onTablet);
  assert.equal((await server.link(await server.newCode(onPhone), onTablet)).token, onTablet);
  for (const token of [onPhone, onTablet]) {
    assert.deepEqual((await server.roomsOf(token)).map(({ id }) => id).sort(), [phone.id, tablet.id].sort());
    assert.equal((await server.profile(token)).streak, 2);
  }
});

test('two devices that sit in one room can both go on there', async () => {
  const server = await start();
  const game = await server.slowGame();
  await server.link(await server.newCode(game.tokens[0]), game.tokens[1]);
  await server.signOutOthers(game.tokens[1]);
  await server.playTurns({ ...game, tokens: [game.tokens[1], game.seatTokens[1]] }, 2);
});

test('signing the others out ends their tokens, their seats’ tokens, their codes and their notifications', async () => {
  const server = await start();
  const game = await server.slowGame();
  const lost = game.tokens[0];
  const { token } = await server.link(await server.newCode(lost));
  const spare = await server.newCode(lost);
  await server.subscribe(lost, push.subscription());
  await server.signOutOthers(token);

  assertCause(await server.send(game.room, lost, { type: 'roll' }), 401, 'wrong_token');
  assertCause(await server.send(game.room, game.seatTokens[0], { type: 'roll' }), 401, 'signed_out');
  assertCause(await tryCode(server, spare), 404, 'expired_code');
  assert.deepEqual(await rowsIn('subscriptions'), []);
  const ended = await server.playTurns({ ...game, tokens: [token, game.seatTokens[1]] }, 22);
  const rematch = await server.read((await server.move(ended, token, { type: 'rematch' })).next);
  assertCause(await server.send(rematch, game.seatTokens[0], { type: 'start' }), 401, 'signed_out');
});

test('of two devices that sign each other out at once, one stays', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  const both = [token, (await server.link(await server.newCode(token))).token];
  await Promise.all(both.map((each) => server.ask('DELETE', '/players/me/devices', { token: each })));
  assert.equal((await rowsIn('guest_tokens')).length, 1);
});

test('a guest has up to ten devices, and a link that is refused for that changes nothing', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  for (let device = 1; device < 10; device++) await server.link(await server.newCode(token));
  const [code, other] = [await server.newCode(token), await server.newGuest()];
  assertCause(await tryCode(server, code, other.token), 409, 'too_many_devices', /10 devices/);
  assert.equal((await server.profile(other.token)).id, other.id);
  assert.equal((await rowsIn('device_codes')).length, 5);
});
