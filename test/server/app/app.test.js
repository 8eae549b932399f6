import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../../scripts/lib/project.mjs';
import { useServers } from '../../support/node/server.js';

const { start } = useServers();

test('the server’s address leads to the app, which is dist/app with this server in its settings', async () => {
  const server = await start({ GUESTS: 'off' });
  for (const path of ['/', '/app']) {
    const answer = await fetch(`${server.url}${path}?generala-room=X`, { redirect: 'manual' });
    assert.equal(answer.headers.get('location'), 'app/?generala-room=X');
  }
  for (const file of readdirSync(inProject('dist/app')).filter((name) => name !== 'settings.json')) {
    const answer = await fetch(`${server.url}/app/${file.replace('index.html', '')}`);
    assert.ok(
      readFileSync(inProject('dist/app', file)).equals(Buffer.from(await answer.arrayBuffer())),
      file,
    );
    assert.equal(answer.headers.get('content-encoding'), /\.(js|css)$/.test(file) ? 'gzip' : null, file);
    assert.match(
      answer.headers.get('cache-control'),
      /^(app|generala)-/.test(file) ? /immutable/ : /^no-cache$/,
      file,
    );
  }
  assert.deepEqual((await server.ask('GET', '/app/settings.json')).body, { server: '..', ranked: false });
});

test('nothing beside the app is served', async () => {
  const server = await start();
  for (const path of [
    '/app/missing.js',
    '/app/..%2fserver/src/main.js',
    '/app/%2e%2e/server/src/main.js',
    '/app/%00',
  ])
    assert.equal((await server.ask('GET', path)).status, 404, path);
});

test('its own pages need not be among ORIGINS, at its own address or behind a proxy', async () => {
  const server = await start({ ORIGINS: 'https://club.example' });
  const statusFor = async (headers) => (await server.ask('POST', '/players', { body: {}, headers })).status;
  assert.equal(await statusFor({ origin: server.url }), 201);
  assert.equal(await statusFor({ origin: 'https://family.example', 'sec-fetch-site': 'same-origin' }), 201);
  assert.equal(await statusFor({ origin: 'https://family.example', 'sec-fetch-site': 'same-site' }), 403);
});
