import { reviewGame } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { metricsOf } from '../../support/node/metrics.js';
import {
  assertCause,
  expertsMove,
  fromBox,
  totalOf,
  useRankedServers,
  userToken,
  withHolds,
} from '../../support/node/ranked.js';

const { start, dealWith, rowsIn } = useRankedServers();

test('a ranking has the first ten, the spread and the asker, and equal totals share a rank', async () => {
  const server = await start();
  await dealWith('scripted');
  assert.deepEqual(await server.ranking(), { players: 0, top: [], spread: [], you: null, expertTotal: null });
  const players = await Promise.all(
    [0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(async (first) => {
      const guest = await server.newGuest();
      return { ...guest, total: totalOf(await server.playTry(guest.token, { choose: fromBox(first) })) };
    }),
  );
  const unfinished = await server.newGuest();
  await server.playTry(unfinished.token, { moves: 21 });

  const totals = players.map(({ total }) => total).sort((a, b) => b - a);
  const rowOf = ({ id, name, total }) => ({ rank: totals.indexOf(total) + 1, id, name, total });
  const { top, ...rest } = await server.ranking(unfinished.token);
  const spread = [...new Set(totals)]
    .reverse()
    .map((total) => ({ total, count: totals.filter((each) => each === total).length }));
  assert.ok(spread.length > 3);
  assert.deepEqual(rest, { players: 13, spread, you: null, expertTotal: null });
  assert.deepEqual(
    top.map(({ total }) => total),
    totals.slice(0, 10),
  );
  for (const player of players) {
    const { you } = await server.ranking(player.token);
    assert.deepEqual(you, { ...rowOf(player), givenAway: you.givenAway });
    assert.deepEqual(top.find(({ id }) => id === player.id) ?? you, you);
  }
});

for (const rules of ['argentine', '{"preset":"wild-ace","chance":true}']) {
  test(`the points given away are those of the review, and the expert gives none away, under ${rules}`, async () => {
    const server = await start({ DAILY_RULES: rules });
    const [ana, expert] = ['ana', 'expert'].map((sub) => userToken({ sub }));
    const { record } = await server.playTry(ana, { choose: withHolds });
    const { you, expertTotal } = await server.ranking(ana);
    const costs = (await reviewGame(record)).seats[0].decisions.map(({ cost }) => cost);
    const mistakes = costs.filter((cost) => cost >= 0.05).reduce((sum, cost) => sum + cost);
    assert.equal(you.givenAway, Math.round(mistakes * 10) / 10);

    await server.playTry(expert, { choose: expertsMove });
    const { total, givenAway } = (await server.ranking(expert)).you;
    assert.deepEqual(
      [total, givenAway, (await rowsIn('days'))[0].expert_total],
      [expertTotal, 0, expertTotal],
    );
  });
}

test('a ranking needs no token, refuses a bad one, and stores nothing of a user who only looks', async () => {
  const server = await start();
  assertCause(await server.ask('GET', '/daily/today/ranking', { token: 'made-up' }), 401, 'wrong_token');
  assert.equal((await server.ranking(userToken({ sub: 'ana' }))).you, null);
  assert.deepEqual(await rowsIn('players'), []);
});

test("the metrics count today's ranking, and begin no day", async () => {
  const server = await start({ METRICS_PORT: '0' });
  assert.deepEqual([(await metricsOf(server)).generala_ranked_players, await rowsIn('days')], [0, []]);
  await server.playTry((await server.newGuest()).token);
  await server.ask('GET', '/daily/2030-01-01');
  const expected = {
    generala_ranked_players: 1,
    generala_solver_waiting: 0,
    'generala_requests_total{route="/players",status="201"}': 1,
    'generala_requests_total{route="/daily/:day/moves",status="200"}': 22,
    'generala_refusals_total{cause="no_day"}': 1,
  };
  const found = await metricsOf(server);
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);
});
