import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { assertRefused, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { start } = useServers();

const USUAL_LIMITS = { RATE_LIMIT: undefined };

const statusesFor = async (server, ...addresses) => {
  const found = [];
  for (const address of addresses)
    found.push((await server.ask('GET', '/health', { headers: { 'x-forwarded-for': address } })).status);
  return found;
};

test('requests are limited by address, whatever a header says', async () => {
  const direct = await start({ RATE_LIMIT: '2' });
  assert.deepEqual(await statusesFor(direct, '192.0.2.1', '192.0.2.2', '192.0.2.3'), [200, 200, 429]);
  assertRefused(await direct.ask('GET', '/rooms/BCDFBCDFBCDF'), 429, /over 2 requests a minute/);
});

test('behind a trusted proxy the last address in the header counts', async () => {
  const proxied = await start({ RATE_LIMIT: '1', TRUST_PROXY: 'on' });
  assert.deepEqual(
    await statusesFor(proxied, '192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.1', '::ffff:192.0.2.2'),
    [200, 200, 429, 429],
  );
  assert.deepEqual(
    await statusesFor(
      proxied,
      '2001:db8::1',
      '2001:db8:0:0:5::2',
      '2001:db8:0:1::1',
      'fe80::1%a:b:c:d:e:f:g:h:i',
    ),
    [200, 429, 200, 200],
  );
});

test('behind two proxies the visitor is second from the end, and a port is no part of an address', async () => {
  const server = await start({ RATE_LIMIT: '1', TRUST_PROXY: '2' });
  const viaBalancer = (...visitors) =>
    statusesFor(server, ...visitors.map((visitor) => `${visitor}, 198.51.100.7`));
  assert.deepEqual(await viaBalancer('192.0.2.1', '192.0.2.2', '192.0.2.9, 192.0.2.1'), [200, 200, 429]);
  assert.deepEqual(
    await viaBalancer('192.0.2.3:50001', '192.0.2.4:50001', '192.0.2.3:50002'),
    [200, 200, 429],
  );
  assert.deepEqual(
    await viaBalancer('[2001:db8::1]:1', '[2001:db8:1::1]:1', '[2001:db8::1]'),
    [200, 200, 429],
  );
  assert.deepEqual(await statusesFor(server, '192.0.2.5', '192.0.2.6'), [200, 200]);
});

test('the log says so when a limit may be that of a proxy, and names no address', async () => {
  const server = await start({ RATE_LIMIT: '1', TRUST_PROXY: 'on' });
  await statusesFor(server, '192.0.2.1', '192.0.2.1');
  assert.deepEqual(server.errors, []);
  await statusesFor(server, ...[2, 3, 4].map((visitor) => `192.0.2.${visitor}, 198.51.100.7`));
  await server.stop();
  assert.equal(server.errors.length, 1);
  assert.match(server.errors[0], /more proxies than TRUST_PROXY says/);
  assert.doesNotMatch(server.errors[0], /192\.|198\./);
});

test('a preflight is never refused for the limit, so that the page can read the refusal after it', async () => {
  const server = await start({ RATE_LIMIT: '1' });
  const ask = (method) => server.ask(method, '/health', { headers: { origin: 'http://localhost' } });
  const statuses = [];
  for (const method of ['OPTIONS', 'GET', 'OPTIONS']) statuses.push((await ask(method)).status);
  assert.deepEqual(statuses, [204, 200, 204]);
  const { status, headers } = await ask('GET');
  assert.deepEqual([status, headers.get('access-control-allow-origin')], [429, 'http://localhost']);
  assert.ok(headers.get('retry-after') >= 1 && headers.get('retry-after') <= 60);
});

test('a player is counted apart from the address and from other players, but a made-up token is not', async () => {
  const server = await start({ RATE_LIMIT: '5' });
  const { room, tokens } = await server.game();
  const beat = (token) => server.ask('POST', `/rooms/${room.id}/presence`, { body: { here: true }, token });
  for (const token of ['one', 'other']) assertRefused(await beat(token), 401, /token/);
  assertRefused(await beat('one'), 429, /5 requests a minute from this address/);
  for (let beats = 0; beats < 5; beats++) assert.equal((await beat(tokens[0])).status, 200);
  assertRefused(await beat(tokens[0]), 429, /5 requests a minute from this player/);
  assert.equal((await beat(tokens[1])).status, 200);
});

test('the players at one address have a limit together', async () => {
  const server = await start({ RATE_LIMIT: '40' });
  const lobbies = await Promise.all([1, 2, 3].map(() => server.lobby([...'ABCDEFGHIJKL'])));
  const players = lobbies.flatMap(({ room, tokens }) => tokens.slice(1).map((token) => ({ room, token })));
  const refusals = [];
  for (let round = 0; round < 31; round++)
    await Promise.all(
      players.map(async ({ room, token }) => {
        const answer = await server.ask('POST', `/rooms/${room.id}/presence`, {
          body: { here: true },
          token,
        });
        if (answer.status !== 200) refusals.push(answer);
      }),
    );
  assert.equal(refusals.length, 31 * 33 - 1000);
  assertRefused(refusals[0], 429, /1000 requests a minute from the players at this address/);
});

test('rooms are limited by address', async () => {
  const server = await start(USUAL_LIMITS);
  await Promise.all(Array.from({ length: 120 }, () => server.open()));
  assertRefused(await server.ask('POST', '/rooms', { body: { name: 'Ana' } }), 429, /rooms an hour/);
});

test('streams are limited by address, and a closed one frees its place', async () => {
  const server = await start(USUAL_LIMITS);
  const { room } = await server.open();
  for (let missed = 0; missed < 5; missed++) await server.ask('GET', '/rooms/BCDFBCDFBCDF/events');
  const pipelined = connect(new URL(server.url).port, '127.0.0.1');
  pipelined.write(`GET /rooms/${room.id}/events HTTP/1.1\r\nhost: localhost\r\n\r\n`.repeat(5));
  await once(pipelined, 'data');
  await once(pipelined.end(), 'close');
  const streams = await Promise.all(Array.from({ length: 100 }, () => server.watch(room.id)));
  assert.ok(streams.every(({ status }) => status === 200));
  assertRefused(await server.ask('GET', `/rooms/${room.id}/events`), 429, /open streams/);
  streams[0].close();
  await until(async () => (await server.watch(room.id)).status === 200);
});
