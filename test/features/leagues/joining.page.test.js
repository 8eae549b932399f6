import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leaguesOn, storeTotals } from '../../support/node/leagues.js';
import { userToken, useRankedServers } from '../../support/node/ranked.js';
import { until } from '../../support/node/until.js';
import { find } from '../../support/page/browser.js';
import { asUser, openLeagues, RANKED, rowsOn, showsMembers, valueIn } from '../../support/page/leagues.js';
import { useRooms } from '../../support/page/rooms.js';

const { phone, visit, relayTo } = useRooms();
const { start, clock, database } = useRankedServers();

const invited = (server, { id }, options) =>
  phone(server, { attributes: RANKED, query: `?generala-league=${id}`, ...options });

const storedPlayers = () => database.query('select id from generala_players');

test('a guest starts a league, and its link is all that another needs', async () => {
  const server = await start();
  const ana = await phone(server, { attributes: RANKED, entry: 'lazy', query: '?page=7&utm_source=mail' });
  const hasChunk = () => ana.requests.some((url) => url.includes('league'));
  assert.equal(hasChunk(), false);
  await openLeagues(ana);
  assert.equal(hasChunk(), true);
  await ana.press('button-start-league');
  await ana.shows('panel', /Type a name for the league/);
  assert.deepEqual(await storedPlayers(), []);
  await ana.type('league-name', 'Los <b>Pérez</b>');
  await ana.type('member-name', 'Ana\n');
  await ana.press('button-send-league-link');
  const [{ text, url }] = await ana.heard('share');
  assert.equal(text, 'Join “Los <b>Pérez</b>”, our league in Generala.');
  assert.match(url, /\.html\?page=7&generala-league=[\da-f]{24}$/);

  const beto = await visit(`${url}).`);
  await beto.shows('panel', /You are invited to a league It has 1 member\./);
  await beto.type('member-name', '<i>Ñato</i>');
  await beto.press('button-join-league');
  await showsMembers(beto, 'Ana', '<i>Ñato</i>');
  await beto.shows('panel', /Los <b>Pérez<\/b>/);
  assert.doesNotMatch(beto.page.url(), /generala-league/);

  await ana.press('button-back');
  await showsMembers(ana, 'Ana', '<i>Ñato</i>');
  await beto.page.goto(url);
  await showsMembers(beto, 'Ana', '<i>Ñato</i>');
  assert.deepEqual([...(await ana.heard('error')), ...(await beto.heard('error'))], []);
});

test('a name is offered again for the next league, and a list chooses between them', async () => {
  const server = await start();
  const { leagueOf, found } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana', 'Beto');
  const office = await found(userToken({ sub: 'boss' }), 'The office', 'beto');
  const beto = await invited(server, office, asUser(tokens[1]));
  assert.equal(await valueIn(beto, 'member-name'), 'Beto');
  await beto.press('button-join-league');
  await showsMembers(beto, 'beto', 'Beto (2)');
  await (await find(beto.page, '>>> .league select')).select(league.key);
  await showsMembers(beto, 'Ana', 'Beto');
});

test('the table tells who has played, and shows today’s points after one’s own try', async () => {
  const server = await start();
  const { league, tokens } = await leaguesOn(server).leagueOf('Ana', 'Beto', 'Caro');
  await storeTotals(database, league, [
    [2, '2027-03-06', 600],
    [2, '2027-03-07', 604],
    [3, '2027-03-07', 1204],
    [1, '2027-03-08', 900],
    [2, '2027-03-09', 177],
  ]);
  clock.set('2027-03-09T12:00Z');
  const ana = await openLeagues(await phone(server, asUser(tokens[0])));
  await ana.shows(
    'panel',
    /Beto and Caro tied for first last week, with 1,204 points\. 1 of 3 has played today\. Today’s points show once/,
  );
  assert.deepEqual(await rowsOn(ana), [
    ['1', 'Ana', '– Has not played', '900'],
    ['', 'Beto', 'Has played', '0'],
    ['', 'Caro', '– Has not played', '0'],
  ]);
  await ana.press('button-league-play');
  assert.equal(await ana.page.$('>>> .league'), null);
  await server.playTry(tokens[0]);
  await openLeagues(ana);
  assert.deepEqual((await rowsOn(ana))[1], ['2', 'Beto', '177', '177']);
  assert.equal(await ana.page.$('>>> [part~="button-league-play"]'), null);
});

test('a dead or cut link says so and makes no guest, and so does a server without guests', async () => {
  const server = await start({ GUESTS: 'off' });
  const { leagueOf, replaceLink } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana');
  const renewed = await replaceLink(league, tokens[0]);
  for (const id of [league.id, renewed.id.slice(0, 20), '../../health']) {
    const late = await invited(server, { id });
    await late.shows('panel', /This link leads to no league/);
    await late.press('button-cancel');
    await until(() => !late.page.url().includes('generala-league'));
  }
  const guest = await invited(server, renewed);
  await guest.type('member-name', 'Beto\n');
  await guest.shows('panel', /Sign in to this site first/);
  assert.equal((await storedPlayers()).length, 1);

  await guest.page.evaluate((token) => (window.game.userToken = token), userToken({ sub: 'beto' }));
  await until(async () => (await valueIn(guest, 'member-name')) === '');
  await guest.type('member-name', 'Beto\n');
  await showsMembers(guest, 'Ana', 'Beto');
});

test('signing in keeps a guest’s league, and signing out leaves nothing of it', async () => {
  const server = await start();
  const { leagueOf, list } = leaguesOn(server);
  const { league } = await leagueOf('Ana');
  const beto = await invited(server, league);
  await beto.type('member-name', 'Beto\n');
  await showsMembers(beto, 'Ana', 'Beto');
  const token = userToken({ sub: 'beto' });
  await beto.page.evaluate((given) => (window.game.userToken = async () => given), token);
  await until(async () => (await list(token)).length);
  await showsMembers(beto, 'Ana', 'Beto');

  const left = await beto.page.evaluate(async () => {
    window.game.userToken = null;
    await window.game.updateComplete;
    return window.game.shadowRoot.textContent + JSON.stringify(localStorage);
  });
  assert.doesNotMatch(left, /Beto|Pérez/);
  assert.equal(await valueIn(beto, 'member-name'), '');
});

test('a server that is down is reported, and what was typed is kept', async () => {
  const server = await start();
  const { league } = await leaguesOn(server).leagueOf('Ana');
  const relay = await relayTo(server);
  relay.intercept = (path) => path.includes('/leagues') && 'unsent';
  const beto = await invited(relay, league);
  await beto.shows('panel', /The server could not be reached/);
  relay.intercept = () => {};
  await beto.press('button-league-retry');
  await find(beto.page, '>>> .member-name');
  relay.intercept = (path) => path.endsWith('/members') && 'unsent';
  await beto.type('member-name', 'Beto\n');
  await beto.shows('panel', /The server could not be reached/);
  assert.equal(await valueIn(beto, 'member-name'), 'Beto');

  relay.intercept = (path) => path.endsWith('/members') && 'unanswered';
  await beto.press('button-join-league');
  await showsMembers(beto, 'Ana', 'Beto');
  assert.doesNotMatch(await beto.text('panel'), /could not be reached/);
});

test('a guest whom the browser cannot remember is told so', async () => {
  const server = await start();
  const beto = await invited(server, (await leaguesOn(server).leagueOf('Ana')).league);
  await beto.page.evaluate(() => (Storage.prototype.setItem = () => {}));
  await beto.type('member-name', 'Beto\n');
  await beto.shows('panel', /This page cannot remember you/);
});

test('Play leads from practice back to the ranked game', async () => {
  const server = await start();
  const { tokens } = await leaguesOn(server).leagueOf('Ana');
  const ana = await phone(server, asUser(tokens[0]));
  await until(() => ana.call('press', 'practice'));
  await ana.reaches(({ daily }) => !daily.counts);
  await openLeagues(ana);
  await ana.press('button-league-play');
  await ana.reaches(({ daily }) => daily.counts && daily.ranked);
});

test('a link brings a game that is far down the page, and wins over a remembered room', async () => {
  const server = await start();
  const { league } = await leaguesOn(server).leagueOf('Ana');
  const first = await phone(server, { attributes: RANKED });
  const room = await first.call('openRoom', 'Beto');
  const before = '<br>'.repeat(400);
  const beto = await invited(server, league, { beside: first, entry: 'auto', before });
  await beto.shows('panel', /You are invited/);
  await until(async () => (await find(beto.page, '>>> .member-name')).isIntersectingViewport());
  assert.equal((await beto.state()).room, undefined);
  assert.equal(
    (await (await phone(server, { attributes: RANKED, beside: first })).reaches((state) => state.room)).room
      .id,
    room,
  );
});

test('only a ranked daily game with a server has leagues', async () => {
  const server = await start();
  const { league } = await leaguesOn(server).leagueOf('Ana');
  for (const [given, attributes] of [
    [server, 'daily'],
    [server, 'ranked'],
    [undefined, RANKED],
  ]) {
    const visitor = await invited(given, league, { attributes });
    assert.equal(await visitor.call('can', 'leagues'), false);
    assert.equal(await visitor.page.$('>>> .league'), null);
  }
  const visitor = await invited(server, league);
  await visitor.shows('panel', /You are invited/);
  await visitor.page.evaluate(() => (window.game.ranked = false));
  await until(async () => !(await visitor.page.$('>>> dialog[open]')));
});
