import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runServerCommand } from '../../../scripts/lib/room-server.mjs';
import { assertCause } from '../../support/node/ranked.js';
import { useSlowServers } from '../../support/node/slow.js';

const { start, clock, push, rowsIn } = useSlowServers();

// No game is played here, so nothing is sent to any of these addresses.
async function statusesOf(server, endpoints) {
  const { token } = await server.newGuest();
  const subscribe = (endpoint) =>
    server.ask('POST', '/players/me/subscriptions', {
      token,
      body: { ...push.subscription().json, endpoint },
    });
  return (await Promise.all(endpoints.map(subscribe))).map(({ status }) => status);
}

test('only an https address at one of PUSH_HOSTS is taken', async () => {
  const server = await start({ PUSH_HOSTS: 'Push.example, *.wild.example port.example:8443' });
  const good = ['https://push.example/a', 'https://eu.wild.example/a', 'https://port.example:8443/a'];
  const bad = [
    ...['http://push.example/a', 'https://push.example.other.example/a', 'https://xpush.example/a'],
    ...['https://push.example@other.example/', 'https://ana:x@push.example/', 'https://notwild.example/a'],
    ...['https://port.example/a', `http://${push.host}/0`, 'push.example'],
  ];
  assert.deepEqual(await statusesOf(server, [...good, ...bad]), [
    ...good.map(() => 201),
    ...bad.map(() => 403),
  ]);
  assert.ok(server.errors.some((line) => line.endsWith('https://xpush.example is not among PUSH_HOSTS')));
});

test('by default those are the browsers’ services, and `off` takes none', async () => {
  const endpoints = [
    'https://fcm.googleapis.com/fcm/send/a',
    'https://web.push.apple.com/a',
    `http://${push.host}/0`,
  ];
  assert.deepEqual(await statusesOf(await start({ PUSH_HOSTS: '' }), endpoints), [201, 201, 403]);
  const off = await start({ PUSH_HOSTS: 'off' });
  assert.deepEqual(await statusesOf(off, endpoints), [403, 403, 403]);
  assertCause(await off.ask('GET', '/push'), 403, 'no_push');
});

test('an entry that is no host stops the start', async () => {
  const { code, stderr } = await runServerCommand([], { PUSH_HOSTS: 'https://push.example/' });
  assert.notEqual(code, 0);
  assert.match(stderr, /each of PUSH_HOSTS must be a host/);
});

test('keys that encrypt nothing are refused', async () => {
  const server = await start();
  const { token } = await server.newGuest();
  const { endpoint, keys } = push.subscription().json;
  for (const wrong of [{ p256dh: 'A'.repeat(87) }, { auth: 'short' }]) {
    const body = { endpoint, keys: { ...keys, ...wrong } };
    assertCause(
      await server.ask('POST', '/players/me/subscriptions', { token, body }),
      400,
      'malformed',
      /keys/,
    );
  }
});

test('a browser’s subscription is its last player’s, who keeps the ten latest and can delete each', async () => {
  const server = await start();
  const [ana, beto] = [await server.newGuest(), await server.newGuest()];
  const browsers = Array.from({ length: 11 }, () => push.subscription());
  for (const browser of browsers) await server.subscribe(ana.token, browser).then(() => clock.advance(1000));
  const ownerOf = async ({ json }) =>
    (await rowsIn('subscriptions')).find(({ endpoint }) => endpoint === json.endpoint)?.player_id;
  const { id } = await server.subscribe(beto.token, browsers[1]);
  const remove = ({ token }) => server.ask('DELETE', `/players/me/subscriptions/${id}`, { token });
  await remove(ana);
  assert.deepEqual(await Promise.all(browsers.slice(0, 3).map(ownerOf)), [undefined, beto.id, ana.id]);
  await remove(beto);
  await server.erase(ana.token);
  assert.deepEqual(await rowsIn('subscriptions'), []);
});
