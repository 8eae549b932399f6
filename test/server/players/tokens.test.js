import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCause, useRankedServers, userToken } from '../../support/node/ranked.js';

const { clock, start, rowsIn } = useRankedServers();

const me = (server, token) => server.ask('GET', '/players/me', { token });

test('a guest needs no form, and has a generated name whatever is sent', async () => {
  const server = await start();
  const { status, body } = await server.ask('POST', '/players', { body: { name: 'Rude' } });
  assert.deepEqual(
    [status, Object.keys(body), Object.keys(body.player)],
    [201, ['player', 'token'], ['id', 'name']],
  );
  assert.match(body.player.name, /^\p{Lu}\p{Ll}+ \d{4}$/u);
  assert.deepEqual(await server.profile(body.token), {
    ...body.player,
    streak: 0,
    bestStreak: 0,
    days: {},
    unfinished: null,
  });
});

test('a token that cannot be trusted gets 401 and its cause', async () => {
  const server = await start();
  const [head, , signature] = userToken({ sub: 'ana' }).split('.');
  const seconds = Math.floor(clock.now() / 1000);
  const faults = [
    [undefined, /is missing/],
    ['made-up', /not that of a guest/],
    [(await server.open()).token, /not that of a guest/],
    [userToken({ sub: 'ana' }, { secret: 'another secret' }), /forged/],
    [userToken({ sub: 'ana', exp: 1 }, { secret: 'another secret' }), /forged/],
    [[head, userToken({ sub: 'beto' }).split('.')[1], signature].join('.'), /forged/],
    [userToken({ sub: 'ana' }, { alg: 'none' }), /unsigned/],
    [userToken({ sub: 'ana' }).replace(/[^.]+$/, ''), /unsigned/],
    [userToken({ sub: 'ana' }, { alg: 'HS512' }), /another algorithm than HS256/],
    [userToken({}), /has no "sub"/],
    ...['', null, {}, 1.5].map((sub) => [userToken({ sub }), /a text or a whole number as "sub"/]),
    [userToken({ sub: 'ana', exp: undefined }), /has no "exp"/],
    [userToken({ sub: 'ana', exp: '4102444800' }), /a number as "exp"/],
    [userToken({ sub: 'ana', nbf: seconds + 600 }), /not valid yet/],
    ['a.b.c', /no well-formed JWT/],
  ];
  for (const [token, words] of faults) assertCause(await me(server, token), 401, 'wrong_token', words);
  assertCause(await me(server, userToken({ sub: 'ana', exp: seconds })), 401, 'expired_token', /expired/);
  assertCause(
    await me(await start({ USER_SECRET: '' }), userToken({ sub: 'ana' })),
    401,
    'wrong_token',
    /no USER_SECRET/,
  );
  assert.deepEqual([await rowsIn('players'), server.errors], [[], []]);
});

test('a token expires in mid-game, and a new one goes on with the try, even under a new secret', async () => {
  const server = await start();
  const token = userToken({ sub: 7, exp: Math.floor(clock.now() / 1000) + 600 });
  const game = await server.playTry(token, { moves: 3 });
  clock.advance(600_000);
  assertCause(await server.sendMove(token, game, { type: 'roll' }), 401, 'expired_token');
  const secret = 'the ñew secret, which is long enough too';
  assert.deepEqual(
    await (await start({ USER_SECRET: secret })).tryOf(userToken({ sub: '7' }, { secret })),
    game,
  );
});

test("a user's name is the token's, as one short line of text, and else is generated", async () => {
  const server = await start();
  const nameFor = async (name) => (await server.profile(userToken({ sub: 'ana', name }))).name;
  const generated = await nameFor(undefined);
  assert.match(generated, /^\p{L}+ \d{4}$/u);
  await server.playTry(userToken({ sub: 'ana' }));
  for (const [given, shown] of [
    ['<b>Ñato</b> 李', '<b>Ñato</b> 李'],
    [' Ana\0\n María\ud800\u202e ', 'Ana María'],
    [`a${'🎲'.repeat(200)}`, `a${'🎲'.repeat(19)}`],
    ['\0 ', generated],
    [{ first: 'Ana' }, generated],
  ])
    assert.deepEqual([await nameFor(given), (await server.ranking()).top[0].name], [shown, shown]);
});

test("no token and no site's id is stored, logged or told", async () => {
  const server = await start();
  const [sub, guest] = ['ana@example.com', await server.newGuest()];
  const token = userToken({ sub });
  const told = [
    await server.playTry(token),
    await server.playTry(guest.token),
    await server.ranking(token),
    await server.profile(token),
  ];
  const stored = await Promise.all(['players', 'guest_tokens', 'tries', 'try_records'].map(rowsIn));
  const all = JSON.stringify([told, stored, server.output, server.errors]);
  for (const secret of [sub, token, guest.token]) assert.ok(!all.includes(secret), secret);
  assert.ok(!JSON.stringify(told).includes(stored[0].find((row) => row.user_hash).user_hash));
});

test('with GUESTS off only users play, and an earlier guest can still sign in or erase themselves', async () => {
  const open = await start();
  const [one, other] = [await open.newGuest(), await open.newGuest()];
  const game = await open.playTry(one.token, { moves: 3 });
  const server = await start({ GUESTS: 'off' });
  assert.equal((await server.day()).admitsGuests, false);
  assertCause(await server.ask('POST', '/players', { body: {} }), 403, 'no_guests');
  assertCause(await server.ask('GET', '/daily/today/game', one), 403, 'no_guests');
  assertCause(await server.sendMove(one.token, game, { type: 'roll' }), 403, 'no_guests');
  await server.erase(other.token);
  const user = userToken({ sub: 'ana' });
  await server.takeOver(user, one.token);
  assert.equal((await server.playTry(user, { moves: 1 })).version, 4);
});

test('a page may ask to erase', async () => {
  const { headers } = await (
    await start()
  ).ask('OPTIONS', '/players/me', { headers: { origin: 'http://localhost' } });
  assert.match(headers.get('access-control-allow-methods'), /DELETE/);
});
