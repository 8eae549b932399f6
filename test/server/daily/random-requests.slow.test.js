import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromBox, useRankedServers, userToken } from '../../support/node/ranked.js';
import { MINUTE } from '../../support/node/server.js';

const { database, clock, start } = useRankedServers();

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
  fc.constantFrom('__proto__', '\0', '\ud800', 1e308, -1),
);
const rarely = (arbitrary, freq = 8) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: freq }, { arbitrary, weight: 1 });

const ROUTES = [
  ...Array(30).fill('POST /daily/:day/moves'),
  ...['GET /daily/:day', 'GET /daily/:day/game', 'GET /daily/:day/ranking', 'GET /daily/:day/'],
  ...['POST /players', 'GET /players/me', 'POST /players/me/guests', 'DELETE /players/me'],
];

const request = fc.record({
  route: fc.constantFrom(...ROUTES),
  method: rarely(fc.constantFrom('GET', 'POST', 'PUT', 'OPTIONS', 'HEAD'), 20),
  day: rarely(
    fc.oneof(
      fc.constantFrom(
        '2027-03-01',
        '2027-03-01',
        '2027-03-02',
        '0000-01-01',
        '9999-12-31',
        '2027-13-01',
        '%',
        '%00',
      ),
      fc.string({ unit: 'grapheme' }).map(encodeURIComponent),
    ),
  ),
  player: fc.nat(3),
  other: fc.nat(3),
  token: rarely(
    fc.oneof(
      fc.stringMatching(/^[\w.=-]{1,40}$/),
      fc
        .record({ sub: junk, name: junk, exp: junk, nbf: junk }, { requiredKeys: ['sub'] })
        .map((claims) => userToken(claims)),
    ),
  ),
  body: rarely(fc.oneof(fc.string(), fc.json(), fc.record({ version: junk, move: junk, token: junk }))),
  move: rarely(
    fc.record({
      type: fc.constantFrom('roll', 'hold', 'score', 'start', 'constructor'),
      held: fc.oneof(fc.array(fc.boolean(), { minLength: 5, maxLength: 5 }), junk),
      box: fc.oneof(fc.constantFrom('ones', 'doble', 'chance'), junk),
    }),
  ),
});

test('random requests never give a 500, and one that is refused changes no try', async () => {
  const server = await start();
  const tokens = [userToken({ sub: 'ana' }), userToken({ sub: 'beto' }), 'gone', 'gone'];
  const gameOf = async (token) => (await server.ask('GET', '/daily/today/game', { token })).body;
  const causes = new Set();

  for (const [index, asked] of fc.sample(request, { seed: 20, numRuns: 1200 }).entries()) {
    if (index % 400 === 399) clock.advance(12.5 * 60 * MINUTE);
    if ((await gameOf(tokens[asked.player])).cause === 'wrong_token')
      tokens[asked.player] = (await server.newGuest()).token;
    const token = tokens[asked.player];
    const before = await gameOf(token);
    const [usual, pattern] = asked.route.split(' ');
    const [method, path] = [asked.method ?? usual, pattern.replace(':day', asked.day ?? 'today')];
    const move = asked.move ?? (before.record ? fromBox(0)(before) : { type: 'roll' });
    const sensible = { version: before.version ?? 0, move, token: tokens[asked.other] };
    const body = ['GET', 'HEAD'].includes(method) ? undefined : (asked.body ?? sensible);
    const answer = await server.ask(method, path, { body, token: asked.token ?? token });
    assert.ok(answer.status < 500, `${method} ${path} ${JSON.stringify(asked)}`);
    if (answer.status < 400 || method === 'HEAD') continue;
    causes.add(answer.body.cause);
    assert.deepEqual(await gameOf(token), before);
  }
  for (const cause of 'day_over illegal_move malformed no_day no_route other_version try_used wrong_token'.split(
    ' ',
  ))
    assert.ok(causes.has(cause), cause);
  assert.deepEqual(
    await database.query(
      'select day, total, players from generala_spreads where players <> 0 order by day, total',
    ),
    await database.query(`select day, total, cast(count(*) as integer) as players from generala_tries
      where total is not null group by day, total order by day, total`),
  );
  assert.deepEqual(server.errors, []);
});
