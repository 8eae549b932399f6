import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leaguesOn } from '../../support/node/leagues.js';
import { scrape } from '../../support/node/metrics.js';
import { userToken, useRankedServers } from '../../support/node/ranked.js';
import { assertRefused } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';

const { start, database, command } = useRankedServers();

const namesOf = ({ members }) => members.map(({ name }) => name);
const storedLeagues = () => database.query('select name from generala_leagues');

test('a guest founds a league with only its name, and whoever has its id joins', async () => {
  const server = await start();
  const { join, list } = leaguesOn(server);
  const [ana, beto] = [await server.newGuest(), await server.newGuest()];
  const { status, body } = await server.ask('POST', '/leagues', {
    token: ana.token,
    body: { name: ' Los Pérez ' },
  });
  const { id, key } = body.league;
  assert.deepEqual([status, body], [201, { league: { id, key, name: 'Los Pérez' } }]);
  assert.deepEqual((await server.ask('GET', `/leagues/${id}/invitation`)).body, { members: 1 });
  const blank = { rank: 1, total: 0, hasPlayed: false, today: null };
  assert.deepEqual(await join({ id }, beto.token, 'Beto'), {
    ...body.league,
    week: '2027-03-01',
    members: [
      { number: 1, name: ana.name, ...blank },
      { number: 2, name: 'Beto', ...blank },
    ],
    you: 2,
    founder: 1,
    lastWeek: null,
  });
  assert.deepEqual(namesOf(await join({ id }, ana.token, 'Ana')), ['Ana', 'Beto']);
  assert.deepEqual(await list(beto.token), [{ ...body.league, memberName: 'Beto' }]);
});

test('only members read or change a league, and only its founder runs it', async () => {
  const server = await start();
  const { leagueOf, read } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana', 'Beto');
  const before = await read(league, tokens[0]);
  const ask = (token, [method, path]) =>
    server.ask(method, `/leagues/${league.id}${path}`, {
      token,
      body: method === 'POST' ? { name: 'Mine' } : undefined,
    });
  const ofFounder = [
    ['POST', '/name'],
    ['POST', '/link'],
    ['DELETE', '/members/1'],
  ];
  for (const request of [['GET', ''], ['POST', '/members/me'], ['DELETE', '/members/me'], ...ofFounder]) {
    assertRefused(await ask(undefined, request), 401, /token is missing/);
    assertRefused(await ask(userToken({ sub: 'stranger' }), request), 403, /only a member/);
  }
  for (const request of ofFounder) assertRefused(await ask(tokens[1], request), 403, /only the founder/);
  assert.deepEqual(await read(league, tokens[0]), before);
  assert.equal((await ask(tokens[0], ['POST', '/name'])).body.name, 'Mine');
  assert.deepEqual(namesOf((await ask(tokens[1], ['POST', '/members/me'])).body), ['Ana', 'Mine']);
});

test('after the link is replaced the old one is refused, and the members find the new one', async () => {
  const server = await start();
  const { leagueOf, list, read, remove, replaceLink } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana', 'Beto', 'Troll');
  await remove(league, tokens[0], 3);
  const { id } = await replaceLink(league, tokens[0]);
  const joining = { token: tokens[2], body: { name: 'Troll' } };
  assertRefused(await server.ask('POST', `/leagues/${league.id}/members`, joining), 404, /link was replaced/);
  assertRefused(await server.ask('GET', `/leagues/${league.id}/invitation`), 404, /link was replaced/);
  assert.deepEqual(await list(tokens[2]), []);
  assert.deepEqual(await list(tokens[1]), [{ ...league, id, memberName: 'Beto' }]);
  assert.deepEqual(namesOf(await read({ id }, tokens[1])), ['Ana', 'Beto']);
});

test('a number is never used twice, so a late Remove cannot hit a newcomer', async () => {
  const { leagueOf, join, read, remove } = leaguesOn(await start());
  const { league, tokens } = await leagueOf('Ana', 'Beto');
  await remove(league, tokens[1], 'me');
  await join(league, userToken({ sub: 'caro' }), 'Caro');
  await remove(league, tokens[0], 2);
  assert.deepEqual(namesOf(await read(league, tokens[0])), ['Ana', 'Caro']);
});

test('a founder who leaves or is erased hands the league on, and it ends with its last member', async () => {
  const server = await start();
  const { leagueOf, join, read, remove, replaceLink } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana', 'Beto', 'Caro');
  await remove(league, tokens[0], 'me');
  assert.equal((await join(league, tokens[0], 'Ana')).founder, 2);
  await server.erase(tokens[1]);
  assert.deepEqual(namesOf(await read(league, tokens[0])), ['Caro', 'Ana']);
  await remove(await replaceLink(league, tokens[2]), tokens[2], 4);
  assert.equal((await command('forget', (await server.profile(tokens[2])).id)).code, 0);
  assert.deepEqual(await storedLeagues(), []);
});

test('signing in keeps a guest’s leagues, and the earlier place where both are members', async () => {
  const server = await start();
  const { found, join, list, read } = leaguesOn(server);
  const [{ token: guest }, user] = [await server.newGuest(), userToken({ sub: 'ana' })];
  const alone = await found(guest, 'Alone', 'Guest');
  const guests = await found(guest, 'The guest’s', 'Guest');
  const users = await found(user, 'The user’s', 'User');
  for (const league of [guests, users]) await join(league, userToken({ sub: 'beto' }), 'Beto');
  await join(guests, user, 'User');
  await join(users, guest, 'Guest');
  await server.takeOver(user, guest);
  assert.equal((await list(user)).length, 3);
  const seen = await Promise.all([alone, guests, users].map((league) => read(league, user)));
  assert.deepEqual(seen.map(namesOf), [['Guest'], ['Guest', 'Beto'], ['User', 'Beto']]);
  assert.deepEqual(
    seen.map(({ you, founder }) => [you, founder]),
    Array(3).fill([1, 1]),
  );
});

test('with GUESTS=off only users found or join a league', async () => {
  const first = await start();
  const { token } = await first.newGuest();
  const server = await start({ GUESTS: 'off' });
  const { league } = await leaguesOn(server).leagueOf('Ana', 'Beto');
  for (const path of ['/leagues', `/leagues/${league.id}/members`])
    assertRefused(await server.ask('POST', path, { token, body: { name: 'Caro' } }), 403, /signed-in/);
});

test('a name is one line of text with something to see', async () => {
  const server = await start();
  const { leagueOf, join } = leaguesOn(server);
  const {
    league,
    tokens: [token],
  } = await leagueOf('Ana');
  for (const name of ['<b>Ñato</b>', '李', '👨‍👩‍👧', "'); drop table x; --", 'x'.repeat(40)])
    assert.deepEqual(namesOf(await join(league, token, name)), [name]);
  assert.deepEqual(namesOf(await join(league, token, 'Ana\0\n \u2069\u202ePaz\ud800')), ['Ana Paz']);
  for (const path of ['/leagues', `/leagues/${league.id}/members`]) {
    const naming = (name) => server.ask('POST', path, { token, body: { name } });
    for (const name of ['', ' \n', '\u200b', '\u3164'])
      assertRefused(await naming(name), 400, /name: it is empty/);
    assertRefused(await naming('x'.repeat(41)), 400, /name: it is over 40/);
  }
});

test('a league tells nothing of who its members are in public, and the ranking nothing of the league', async () => {
  const server = await start();
  const { found, join, read } = leaguesOn(server);
  const [ana, beto] = [await server.newGuest(), userToken({ sub: 'reader-77', name: 'Roberto Público' })];
  const league = await found(ana.token, 'Los Pérez', 'Anita');
  await join(league, beto, 'Betito');
  await Promise.all([server.playTry(ana.token), server.playTry(beto)]);
  const seen = JSON.stringify(await Promise.all([ana.token, beto].map((token) => read(league, token))));
  const { id, name } = await server.profile(beto);
  for (const secret of [ana.id, ana.name, ana.token, id, name, beto, 'reader-77'])
    assert.ok(!seen.includes(secret), secret);
  assert.doesNotMatch(JSON.stringify(await server.ranking(ana.token)), /Anita|Betito|Pérez/);
});

test('neither the metrics nor the log has a league’s id, even when the database fails', async (t) => {
  const server = await start({ METRICS_PORT: '0' });
  const { league, tokens } = await leaguesOn(server).leagueOf('Ana', 'Beto');
  await database.query('alter table generala_league_members rename to hidden');
  t.after(() => database.query('alter table hidden rename to generala_league_members'));
  assert.equal((await server.ask('GET', `/leagues/${league.id}`, { token: tokens[0] })).status, 503);
  await until(() => server.errors.length);
  const written = [await scrape(server), ...server.output, ...server.errors].join('\n');
  assert.match(written, /route="\/leagues\/:id\/members",status="200"/);
  assert.match(written, /GET \/leagues\/:id/);
  assert.ok(!written.includes(league.id));
});
