import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { addPlayers, addRecords, addResults } from '../../../bench/ranked/crowd.mjs';
import { fromBox, isFinished, useRankedServers, userToken } from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { seededFractions } from '../../support/random.js';

const { database, clock, start, rowsIn } = useRankedServers();

const countOf = async (from) =>
  Number((await database.query(`select count(*) as rows from ${from}`))[0].rows);

/** The counts by total must be those of the results themselves. */
async function assertCountsHold(server) {
  const counted = await database.query(`select total, cast(count(*) as integer) as count
    from generala_tries where total is not null group by total order by total`);
  assert.ok(counted.length);
  assert.deepEqual((await server.ranking()).spread, counted);
}

test('after kill -9 at random moments every answered move is there, and every result counts once', async () => {
  const random = seededFractions(20);
  const players = [];
  let server = await start();

  async function playUntilKilled(answered) {
    for (;;) {
      const player = { token: userToken({ sub: players.length }), game: { version: 0 } };
      const choose = fromBox(players.push(player));
      player.game = await server.tryOf(player.token);
      while (!isFinished(player.game)) {
        const answer = await server.sendMove(player.token, player.game, choose(player.game));
        assert.equal(answer.status, 200, answer.text);
        player.game = answer.body;
      }
      answered.add(player);
    }
  }

  for (let kills = 0; kills < 4; kills++) {
    const [first, answered] = [players.length, new Set()];
    const playing = Promise.allSettled(Array.from({ length: 8 }, () => playUntilKilled(answered)));
    await until(() => answered.size);
    await sleep(300 * random());
    await server.stop('SIGKILL');
    for (const { reason } of await playing) assert.ok(!(reason instanceof assert.AssertionError), reason);
    server = await start();
    for (const { token, game } of players.slice(first)) {
      const stored = await server.tryOf(token);
      // The move that was on its way may be there too.
      assert.ok([0, 1].includes(stored.version - game.version));
      if (game.version && stored.version === game.version) assert.deepEqual(stored, game);
      assert.equal(Boolean((await server.ranking(token)).you), isFinished(stored));
    }
    await assertCountsHold(server);
  }
});

test('a last move that races with erasing or signing in leaves the counts right', async () => {
  const servers = await Promise.all([start(), start()]);
  await servers[0].playTry(userToken({ sub: 'first' }));
  await Promise.all(
    Array.from({ length: 24 }, async (_, index) => {
      const [{ token }, user] = [await servers[0].newGuest(), userToken({ sub: index % 4 })];
      const game = await servers[0].playTry(token, { moves: 21 });
      const [moved] = await Promise.all([
        servers[0].sendMove(token, game, fromBox(0)(game)),
        sleep(index).then(() => (index % 3 ? servers[1].takeOver(user, token) : servers[1].erase(token))),
      ]);
      assert.ok([200, 401, 409].includes(moved.status), moved.text);
    }),
  );
  await assertCountsHold(servers[0]);
  assert.deepEqual(
    servers.flatMap(({ errors }) => errors),
    [],
  );
});

test('the removal of old games is picked up after a kill, by two servers at once', async () => {
  const CROWD = 3000;
  const server = await start();
  await server.playTry(userToken({ sub: 'ana' }));
  await addPlayers(database, CROWD);
  await addResults(database, CROWD, '2027-03-01');
  await addRecords(database, CROWD, '2027-03-01');
  const ranking = await server.ranking();
  clock.advance(32 * DAY);
  const { secret } = await server.day('2027-03-01');
  await until(async () => (await countOf('generala_try_records')) <= CROWD);
  await server.stop('SIGKILL');

  const servers = await Promise.all([start(), start()]);
  await until(async () => !(await countOf('generala_try_records')));
  for (const { day, ranking: rankingOf, errors } of servers)
    assert.deepEqual(
      [(await day('2027-03-01')).secret, await rankingOf(undefined, '2027-03-01'), errors],
      [secret, ranking, []],
    );
  assert.equal((await rowsIn('tries')).length, CROWD + 1);
});
