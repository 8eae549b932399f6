import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { test } from 'node:test';
import { manualsLines, startNginx } from '../../support/node/nginx.js';
import { assertRefused, clientOf } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { playToTheEnd, useRooms } from '../../support/page/rooms.js';

const { start, game } = useRooms();

const SITE = 'location / { return 200 "a page of the site"; }';

async function behindNginx(t, server) {
  const site = await startNginx(t, `${SITE} ${manualsLines(server.url)}`);
  return { site, ...clientOf(`${site.url}/generala-server`) };
}

test("the site's own pages at /generala stay its own", async (t) => {
  const { site } = await behindNginx(t, await start());
  for (const path of ['/generala', '/generala/', '/generala/rules'])
    assert.equal(await (await fetch(site.url + path)).text(), 'a page of the site');
});

test("no log has a room's id: not from a move, an invitation, its referrer or a server that is down", async (t) => {
  const server = await start();
  const { site, ...front } = await behindNginx(t, server);
  const { room } = await front.game();
  const invitation = `${site.url}/generala?generala-room=${room.id}`;
  await front.watch(room.id);
  await fetch(invitation);
  await fetch(`${site.url}/generala.js`, { headers: { referer: invitation } });
  await server.stop('SIGKILL');
  assert.equal((await fetch(`${front.url}/rooms/${room.id}`)).status, 502);
  await fetch(`${site.url}/news`);
  await until(() => site.logs().includes('GET /news'));
  assert.ok(!site.logs().includes(room.id), site.logs());
});

test("no log has a league's id from an invitation or its referrer", async (t) => {
  const { site } = await behindNginx(t, await start());
  const invitation = `${site.url}/generala?generala-league=0123456789abcdef01234567`;
  await fetch(invitation);
  await fetch(`${site.url}/generala.js`, { headers: { referer: invitation } });
  await fetch(`${site.url}/news`);
  await until(() => site.logs().includes('GET /news'));
  assert.doesNotMatch(site.logs(), /0123456789abcdef/);
});

test('behind a second proxy each visitor has their own limit, whatever they name', async (t) => {
  const { site } = await behindNginx(t, await start({ TRUST_PROXY: '2', RATE_LIMIT: '1' }));
  const cdn = await startNginx(
    t,
    `location / { proxy_pass ${site.url}; proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; }`,
  );
  const statuses = [];
  for (const [localAddress, named] of [
    ['127.0.0.2', '192.0.2.1'],
    ['127.0.0.3', '192.0.2.1'],
    ['127.0.0.2', '192.0.2.2'],
  ]) {
    const options = { localAddress, headers: { 'x-forwarded-for': named }, agent: false };
    const [answer] = await once(get(`${cdn.url}/generala-server/health`, options), 'response');
    statuses.push(answer.resume().statusCode);
  }
  assert.deepEqual(statuses, [200, 200, 429]);
});

test('each change comes through a stream before the next is made', async (t) => {
  const front = await behindNginx(t, await start());
  let { room, tokens } = await front.game();
  const stream = await front.watch(room.id);
  for (const move of [{ type: 'roll' }, { type: 'score', box: 'ones' }]) {
    room = await front.move(room, tokens[0], move);
    await until(() => stream.rooms.at(-1)?.version === room.version);
  }
  assertRefused(await front.ask('POST', '/rooms', { body: ' '.repeat(20_000) }), 413, /16 kB/);
});

test('a visitor cannot get round the limit by naming another address', async (t) => {
  const front = await behindNginx(t, await start({ TRUST_PROXY: 'on', RATE_LIMIT: '1' }));
  const from = (address) => front.ask('GET', '/health', { headers: { 'x-forwarded-for': address } });
  assert.equal((await from('192.0.2.1')).status, 200);
  assertRefused(await from('192.0.2.2'), 429, /requests a minute/);
});

test('two browsers play a whole game through it, and through a restart of the server behind it', async (t) => {
  const server = await start({ TRUST_PROXY: 'on' });
  const { phones } = await game(await behindNginx(t, server));
  await server.stop();
  for (const phone of phones) await phone.shows('room-bar', /Reconnecting/);
  await server.restart();
  const [one, other] = await playToTheEnd(phones);
  assert.deepEqual(one.cards, other.cards);
});
