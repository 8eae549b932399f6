import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';
import { assertRefused, useServers } from '../../support/node/server.js';

const { start } = useServers();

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

test('ORIGINS may be separated by semicolons, spaces or lines', async () => {
  const sites = ['a', 'b', 'c', 'd'].map((name) => `https://${name}.example`);
  const server = await start({ ORIGINS: `${sites[0]}/;${sites[1]}/ ${sites[2]}\n${sites[3]}` });
  for (const site of sites) assert.equal((await from(server, site)).status, 200);
});

test('the log names a refused site once, and strangers cannot fill it', async () => {
  const server = await start();
  for (const method of ['OPTIONS', 'GET']) await from(server, 'https://www.club.example', method);
  for (let site = 0; site < 40; site++) await from(server, `https://${site}.example`);
  await server.stop();
  assert.match(server.errors[0], /must be among ORIGINS, not "https:\/\/www.club.example"$/);
  assert.match(server.errors[1], /0\.example/);
  assert.equal(server.errors.length, 20);
});

test('a setting that makes no sense stops it with one line that names it', async () => {
  const { url } = await start();
  const settings = [
    [{ PORT: 'eighty' }, /PORT must be a whole number/],
    [{ PORT: new URL(url).port }, /address already in use/],
    [{ RATE_LIMIT: '-1' }, /RATE_LIMIT must be/],
    [{ TRUST_PROXY: 'maybe' }, /TRUST_PROXY must be on or off/],
    [{ METRICS_PORT: 'on' }, /METRICS_PORT must be a whole number/],
    [{ METRICS_PORT: new URL(url).port }, /address already in use/],
    [{ METRICS_PORT: '0', PORT: new URL(url).port }, /address already in use/],
    [{ ORIGINS: 'https://a.example/|https://b.example' }, /ORIGINS must be a site such as/],
    [{ ORIGINS: 'example.com' }, /ORIGINS must be a site such as/],
    [
      { DATABASE_URL: 'mysql://ana:hunter2@localhost' },
      /DATABASE_URL must be file: and a path, or start with postgres:\/\/$/,
    ],
    [{ USER_SECRET: 'hunter2' }, /USER_SECRET must have at least 32 characters$/],
    [{ GUESTS: 'some' }, /GUESTS must be on or off/],
    [{ DAILY_TIME_ZONE: 'Buenos Aires' }, /DAILY_TIME_ZONE must be a zone such as/],
    [{ DAILY_RULES: 'mine' }, /DAILY_RULES: preset must be one of argentine, /],
    [{ DAILY_RULES: '{"fullPoints":-1}' }, /DAILY_RULES: fullPoints must be/],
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

test('a wrong path is told apart from a missing room', async () => {
  const server = await start();
  assertRefused(
    await server.ask('GET', '/generala/rooms/BCDFBCDFBCDF'),
    404,
    /no such route: check the path/,
  );
});
