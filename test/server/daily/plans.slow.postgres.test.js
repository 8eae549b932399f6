import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPlayers, addRecords, addResults } from '../../../bench/ranked/crowd.mjs';
import { useRankedServers, userToken } from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { database, clock, start } = useRankedServers();

const CROWD = 10_000;

/** A connection's counts are there once it has ended. */
async function rowsRead() {
  const others = `select 1 from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`;
  await until(async () => !(await database.query(others)).length);
  const [{ sum }] = await database.query(`select sum(seq_tup_read + idx_tup_fetch) from pg_stat_user_tables
    where relname in ('generala_players', 'generala_tries', 'generala_try_records')`);
  return Number(sum);
}

async function addCrowd(day) {
  await addResults(database, CROWD, day);
  await addRecords(database, CROWD, day);
}

test("moves and rankings do not read through today's tries, of which PostgreSQL's statistics know nothing", async () => {
  const first = await start();
  await first.playTry(userToken({ sub: 'first' }));
  await first.stop();
  for (const table of ['tries', 'try_records'])
    await database.query(`alter table generala_${table} set (autovacuum_enabled = off)`);
  await addPlayers(database, CROWD);
  await addCrowd('2027-03-01');
  await database.query('analyze');
  await addCrowd('2027-03-02');
  clock.advance(DAY);

  const before = await rowsRead();
  const server = await start();
  const tokens = [1, 2, 3, 4, 5, 6].map((sub) => userToken({ sub }));
  await Promise.all(tokens.map((token) => server.playTry(token)));
  assert.equal((await server.ranking(tokens[0])).players, CROWD + 6);
  await server.takeOver(tokens[0], (await server.newGuest()).token);
  await server.erase(tokens[0]);
  await server.stop();
  const read = (await rowsRead()) - before;
  assert.ok(read > 0 && read < CROWD, `${read} rows were read`);
});
