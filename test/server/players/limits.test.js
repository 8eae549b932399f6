import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCause, useRankedServers, userToken } from '../../support/node/ranked.js';

const { start } = useRankedServers();

test('one address makes 600 guests an hour, and 2 more for each who plays there', async () => {
  const server = await start({ RATE_LIMIT: undefined, TRUST_PROXY: 'on' });
  const ask = (headers) => server.ask('POST', '/players', { body: {}, headers });
  let guests;
  for (let batch = 0; batch < 20; batch++)
    guests = await Promise.all(Array.from({ length: 30 }, server.newGuest));
  const refusal = await ask();
  assertCause(refusal, 429, 'guest_limit', /over 600 new guests an hour from this address/);
  assert.ok(refusal.headers.get('retry-after') > 0);
  assert.equal((await ask({ 'x-forwarded-for': '192.0.2.1' })).status, 201);
  await server.playTry(guests[0].token, { moves: 1 });
  assert.deepEqual([(await ask()).status, (await ask()).status, (await ask()).status], [201, 201, 429]);
});

test('guests and users at one address are each counted apart, but a forged token is not', async () => {
  const server = await start({ RATE_LIMIT: '25' });
  const tokens = [(await server.newGuest()).token, userToken({ sub: 'ana' }), userToken({ sub: 'beto' })];
  await Promise.all(tokens.map((token) => server.playTry(token)));
  const forged = userToken({ sub: 'ana' }, { secret: 'another secret' });
  for (let asked = 0; asked < 21; asked++) await server.ask('GET', '/players/me', { token: forged });
  assertCause(
    await server.ask('GET', '/players/me', { token: forged }),
    429,
    'request_limit',
    /this address/,
  );
  assert.equal((await server.ranking(tokens[0])).players, 3);
});
