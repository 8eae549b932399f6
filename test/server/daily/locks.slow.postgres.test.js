import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ofServer } from '../../../scripts/lib/database.mjs';
import { fromBox, useRankedServers, userToken } from '../../support/node/ranked.js';
import { until } from '../../support/node/until.js';

const { database, start } = useRankedServers();

test('a server that freezes while it counts a result does not keep others from finishing', async () => {
  const [frozen, other] = await Promise.all([start(), start()]);
  const [ana, beto] = ['ana', 'beto'].map((sub) => userToken({ sub }));
  const anas = await frozen.playTry(ana, { moves: 21 });
  const betos = await other.playTry(beto, { moves: 21 });

  // The lock holds the server at the count of its total, which is the other's too, until it is frozen.
  const holder = new (ofServer('pg').Client)(database.url);
  await holder.connect();
  await holder.query('begin; lock table generala_spreads');
  frozen.sendMove(ana, anas, fromBox(0)(anas)).catch(() => {});
  await until(async () => (await database.query('select 1 from pg_locks where not granted')).length);
  process.kill(frozen.pid, 'SIGSTOP');
  await holder.end();

  await until(async () => (await other.sendMove(beto, betos, fromBox(0)(betos))).status !== 503);
  assert.deepEqual([(await other.ranking()).players, await other.tryOf(ana)], [1, anas]);
});
