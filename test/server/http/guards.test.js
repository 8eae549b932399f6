import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { test } from 'node:test';
import { assertRefused, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { start } = useServers();

const USUAL_LIMITS = { RATE_LIMIT: undefined };

const from = (server, origin, method = 'GET') => server.ask(method, '/health', { headers: { origin } });

test('it listens on loopback', async () => {
  const server = await start();
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
});

test('it serves only pages on this computer', async () => {
  const server = await start();
  for (const origin of ['http://localhost:8000', 'http://127.0.0.1:1234', 'https://[::1]'])
    assert.equal((await from(server, origin)).headers.get('access-control-allow-origin'), origin);
  for (const origin of ['https://example.com', 'http://localhost.example.com', 'null']) {
    const answer = await server.ask('POST', '/rooms', { body: { name: 'Ana' }, headers: { origin } });
    assertRefused(answer, 403, /ORIGINS/);
    assert.equal(answer.headers.get('access-control-allow-origin'), null);
  }
});

test('ORIGINS names the sites, or all', async () => {
  const named = await start({ ORIGINS: ' https://Club.example/ , https://bar.example:8443' });
  const statuses = (server, ...origins) =>
    Promise.all(origins.map(async (origin) => (await from(server, origin)).status));
  assert.deepEqual(
    await statuses(
      named,
      'https://club.example',
      'https://bar.example:8443',
      'http://club.example',
      'http://localhost',
    ),
    [200, 200, 403, 403],
  );
  const preflight = await from(named, 'https://club.example', 'OPTIONS');
  assert.match(preflight.headers.get('access-control-allow-headers'), /authorization/);
  assert.deepEqual(await statuses(await start({ ORIGINS: '*' }), 'https://any.example', 'null'), [200, 200]);
});

test('a setting that makes no sense stops it with one line that names it', async () => {
  const { url } = await start();
  const settings = [
    [{ PORT: 'eighty' }, /PORT must be a whole number/],
    [{ PORT: new URL(url).port }, /address already in use/],
    [{ RATE_LIMIT: '-1' }, /RATE_LIMIT must be/],
    [{ TRUST_PROXY: 'maybe' }, /TRUST_PROXY must be on or off/],
    [{ ORIGINS: 'example.com' }, /ORIGINS must be a site such as/],
    [
      { DATABASE_URL: 'mysql://ana:hunter2@localhost' },
      /DATABASE_URL must be file: and a path, or start with postgres:\/\/$/,
    ],
    [{ DATABASE_URL: 'file:no/such/folder.db' }, /the database no\/such\/folder.db/],
  ];
  for (const [setting, cause] of settings) {
    const { message } = await start(setting).catch((error) => error);
    assert.match(message, /^It ended with 1: \S+ cannot start: [^\n]+$/);
    assert.match(message, cause);
  }
});

test('a body over 16 kB is refused before it has all come, declared or not', async () => {
  const server = await start();
  for (const headers of [{ 'content-length': 1e9 }, { 'transfer-encoding': 'chunked' }]) {
    const sending = request(`${server.url}/rooms`, { method: 'POST', headers }).on('error', () => {});
    sending.write(' '.repeat(17_000));
    const [answer] = await once(sending, 'response');
    assert.equal(answer.statusCode, 413);
    sending.destroy();
  }
  assert.equal((await server.ask('POST', '/rooms', { body: '{"name":"Ana"}'.padEnd(16_000) })).status, 201);
  assert.deepEqual(server.errors, []);
});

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
