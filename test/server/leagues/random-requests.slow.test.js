import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leaguesOn } from '../../support/node/leagues.js';
import { userToken, useRankedServers } from '../../support/node/ranked.js';

const { start, database } = useRankedServers();

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
  fc.constantFrom('__proto__', '\0', '\ud800', 1e308),
);
const name = fc.oneof(
  { arbitrary: fc.string({ unit: 'binary', maxLength: 20 }), weight: 4 },
  { arbitrary: junk, weight: 1 },
);

const ROUTES = [
  ...Array(5).fill('POST /leagues/:id/members'),
  ...['POST /leagues', 'GET /leagues/:id', 'GET /leagues/:id/invitation', 'GET /players/me/leagues'],
  ...['POST /leagues/:id/name', 'POST /leagues/:id/link', 'POST /leagues/:id/members/me', 'PUT /leagues/:id'],
  ...[
    'DELETE /leagues/:id/members/me',
    'DELETE /leagues/:id/members/:number',
    'DELETE /leagues/:id/members/:number',
  ],
];

const request = fc.record({
  route: fc.constantFrom(...ROUTES),
  league: fc.nat(),
  strayId: fc.constantFrom(...Array(20).fill(undefined), '%00', '%', 'a'.repeat(24), '%F0%9F%8E%B2'),
  number: fc.constantFrom(1, 2, 3, 4, 0, -1, 1e12, 1.5, '%00', 'NaN'),
  player: fc.nat(4),
  body: fc.oneof(
    { arbitrary: fc.record({ name, memberName: name }, { requiredKeys: ['name'] }), weight: 6 },
    { arbitrary: fc.oneof(fc.string(), fc.json()), weight: 1 },
  ),
});

/** Every league, with each of its members. */
const stored = () =>
  database.query(`select id, league.name, joins, number, member.name as member
    from generala_leagues league left join generala_league_members member on league_key = key order by key, number`);

test('random requests about leagues never give a 500 or an empty league, and a refusal changes nothing', async () => {
  const server = await start();
  const { tokens } = await leaguesOn(server).leagueOf('Ana', 'Beto', 'Caro');
  tokens.push(userToken({ sub: 'dani' }), 'guess');
  const statuses = new Set();
  let before = await stored();
  for (const { route, league, strayId, number, player, body } of fc.sample(request, {
    seed: 20,
    numRuns: 500,
  })) {
    const id = strayId ?? before[league % before.length]?.id;
    const [method, path] = route.replace(':id', id).replace(':number', number).split(' ');
    const answer = await server.ask(method, path, {
      token: tokens[player],
      body: method === 'POST' ? body : undefined,
    });
    statuses.add(answer.status);
    assert.ok(answer.status < 500, `${method} ${path} ${JSON.stringify(body)}`);
    const after = await stored();
    assert.ok(after.every((row) => row.number));
    if (answer.status >= 400) assert.deepEqual(after, before);
    before = after;
  }
  assert.deepEqual([...statuses].sort(), [200, 201, 400, 401, 403, 404]);
  assert.deepEqual(server.errors, []);
});
