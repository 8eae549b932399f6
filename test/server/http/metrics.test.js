import assert from 'node:assert/strict';
import { test } from 'node:test';
import { metricsOf, scrape } from '../../support/node/metrics.js';
import { assertRefused, MINUTE, useServers } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, start } = useServers();

test('the metrics count requests, refusals, streams and games', async () => {
  const server = await start({ METRICS_PORT: '0' });
  const { room, tokens } = await server.game();
  await server.lobby();
  await database.age((await server.open()).room.id, 11 * MINUTE);
  const stream = await server.watch(room.id);
  await server.send(room, tokens[1], { type: 'roll' });
  await server.send(room, tokens[0], { type: 'rematch' });
  await server.ask('GET', '/rooms/BCDFBCDFBCDF');
  await server.ask('GET', '/wp-login.php');
  await server.ask('OPTIONS', '/rooms', { headers: { origin: 'https://other.example' } });

  const expected = {
    'generala_requests_total{route="/rooms",status="201"}': 3,
    'generala_requests_total{route="/rooms/:id/moves",status="200"}': 1,
    'generala_requests_total{route="/rooms/:id/moves",status="422"}': 1,
    'generala_requests_total{route="/rooms/:id/events",status="200"}': 1,
    'generala_requests_total{route="unknown",status="404"}': 1,
    'generala_requests_total{route="preflight",status="403"}': 1,
    'generala_request_duration_seconds_count{route="/rooms/:id/moves"}': 3,
    'generala_refusals_total{cause="other_seat"}': 1,
    'generala_refusals_total{cause="illegal_move"}': 1,
    'generala_refusals_total{cause="no_room"}': 1,
    'generala_refusals_total{cause="no_route"}': 1,
    'generala_refusals_total{cause="origin"}': 1,
    'generala_refusals_total{cause="request_limit"}': 0,
    'generala_games{status="lobby"}': 1,
    'generala_games{status="playing"}': 1,
    'generala_games{status="over"}': 0,
    generala_open_streams: 1,
    generala_database_up: 1,
  };
  const found = await metricsOf(server);
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);
  stream.close();
  await until(async () => (await metricsOf(server)).generala_open_streams === 0);
});

test('the metrics hold no name, address or id, and are not on the public port', async () => {
  const server = await start({ METRICS_PORT: '0', TRUST_PROXY: 'on' });
  const { room, tokens } = await server.game(['Anacleta', 'Beto']);
  for (const path of [`/rooms/${room.id}`, `/rooms/${room.id}/other`, `/${room.id}`])
    await server.ask('GET', path, {
      headers: { 'x-forwarded-for': '192.0.2.1', origin: 'http://localhost' },
    });
  const text = await scrape(server);
  for (const secret of [room.id, ...tokens, 'Anacleta', '192.0.2.1', '127.0.0.1', 'localhost'])
    assert.ok(!text.includes(secret), secret);
  assertRefused(await server.ask('GET', '/metrics'), 404, /no such route/);
  assert.equal(await server.stop(), 0);
});
