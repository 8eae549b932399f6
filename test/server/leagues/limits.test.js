import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leaguesOn } from '../../support/node/leagues.js';
import { userToken, useRankedServers } from '../../support/node/ranked.js';
import { assertRefused, DATABASE } from '../../support/node/server.js';

const { start, database } = useRankedServers();

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Two servers where the database allows it, to which requests go in turn. */
async function startRivals() {
  const one = await start();
  const servers = [one, DATABASE === 'postgres' ? await start() : one];
  return { ...leaguesOn(one), one, ask: (index, ...request) => servers[index % 2].ask(...request) };
}

/** How many answers have each cause, or were `granted`. */
function tally(answers) {
  const counts = {};
  for (const { body } of answers)
    counts[body.cause ?? 'granted'] = (counts[body.cause ?? 'granted'] ?? 0) + 1;
  return counts;
}

test('of many who join at once, exactly those get in for whom there is room', async () => {
  const { leagueOf, join, read, ask } = await startRivals();
  const { league, tokens } = await leagueOf(...Array(180).fill('Early'));
  const answers = await times(40, (index) =>
    ask(index, 'POST', `/leagues/${league.id}/members`, {
      token: userToken({ sub: `late-${index}` }),
      body: { name: 'Late' },
    }),
  );
  assert.deepEqual(tally(answers), { granted: 20, league_full: 20 });
  assertRefused(
    answers.find(({ body }) => body.cause),
    409,
    /200 members/,
  );
  await join(league, tokens[5], 'Renamed');
  assert.equal((await read(league, tokens[0])).members.length, 200);
});

test('a player who founds and joins many at once ends up in 20, and leaves no empty league', async () => {
  const { found, list, ask } = await startRivals();
  const others = await times(15, (index) => found(userToken({ sub: `other-${index}` })));
  const request = { token: userToken({ sub: 'ana' }), body: { name: 'Ana' } };
  const answers = await times(30, (index) =>
    ask(index, 'POST', index < 15 ? `/leagues/${others[index].id}/members` : '/leagues', request),
  );
  assert.deepEqual(tally(answers), { granted: 20, too_many_leagues: 10 });
  assertRefused(
    answers.find(({ body }) => body.cause),
    409,
    /20 leagues/,
  );
  assert.equal((await list(request.token)).length, 20);
  const founded = answers.filter(({ status }) => status === 201);
  assert.equal((await database.query('select id from generala_leagues')).length, 15 + founded.length);
});

test('signing in brings leagues along past that limit, up to 40', async () => {
  const { found, list, one } = await startRivals();
  const user = userToken({ sub: 'ana' });
  const counts = [];
  for (const leagues of [20, 19, 2]) {
    const { token } = await one.newGuest();
    await times(leagues, () => found(token));
    await one.takeOver(user, token);
    counts.push((await list(user)).length);
  }
  assert.deepEqual(counts, [20, 39, 40]);
  assert.equal((await database.query('select id from generala_leagues')).length, 40);
});

test('a league ends when all its members leave or are erased at once', async () => {
  const { leagueOf, ask } = await startRivals();
  for (let round = 0; round < 5; round++) {
    const { league, tokens } = await leagueOf('Ana', 'Beto', 'Caro', 'Dani');
    const answers = await times(4, (index) =>
      ask(index, 'DELETE', index < 2 ? `/leagues/${league.id}/members/me` : '/players/me', {
        token: tokens[index],
      }),
    );
    assert.deepEqual(tally(answers), { granted: 4 });
    assert.deepEqual(await database.query('select id from generala_leagues'), []);
  }
});

test('one address founds 60 leagues an hour, and one more for each player known there', async () => {
  const server = await start({ RATE_LIMIT: '1000' });
  const tokens = await times(4, (index) => userToken({ sub: `user-${index}` }));
  const found = (index) =>
    server.ask('POST', '/leagues', { token: tokens[index % 4], body: { name: 'League' } });
  assert.deepEqual(tally(await times(64, found)), { granted: 64 });
  const refused = await found(0);
  assertRefused(refused, 429, /over 64 new leagues an hour/);
  assert.ok(refused.headers.get('retry-after') > 3000);
});
