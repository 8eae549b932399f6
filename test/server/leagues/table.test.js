import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { leaguesOn, storeTotals } from '../../support/node/leagues.js';
import { userToken, useRankedServers } from '../../support/node/ranked.js';

// The clock starts on Monday 1 March 2027.
const { start, clock, database, command } = useRankedServers();

const rowsOf = ({ members }) =>
  members.map(({ rank, name, total, hasPlayed, today }) => [rank, name, total, hasPlayed, today]);

test('today counts in no total, sum or place until the asker has finished their own try', async () => {
  const server = await start();
  const { leagueOf, read } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana', 'Beto', 'Caro');
  const [ana, beto] = tokens;
  await storeTotals(database, league, [
    [1, '2027-03-01', 101],
    [2, '2027-03-01', 100],
    [3, '2027-03-01', 100],
  ]);
  clock.set('2027-03-02T12:00Z');
  await server.playTry(beto, { choose: (game) => nextMove(game).move });
  const betos = (await server.ranking(beto)).you.total;
  await server.playTry(ana, { moves: 21 });

  assert.deepEqual(rowsOf(await read(league, ana)), [
    [1, 'Ana', 101, false, null],
    [2, 'Beto', 100, true, null],
    [2, 'Caro', 100, false, null],
  ]);
  assert.deepEqual(rowsOf(await read(league, beto)), [
    [1, 'Beto', 100 + betos, true, betos],
    [2, 'Ana', 101, false, null],
    [3, 'Caro', 100, false, null],
  ]);

  await server.playTry(ana);
  const anas = (await server.ranking(ana)).you.total;
  const { members } = await read(league, ana);
  assert.deepEqual(Object.fromEntries(members.map(({ name, total, today }) => [name, [total, today]])), {
    Ana: [101 + anas, anas],
    Beto: [100 + betos, betos],
    Caro: [100, null],
  });
});

test('a week runs from Monday to Sunday on the server’s days, and is then last week for one week', async () => {
  const server = await start({ DAILY_TIME_ZONE: 'America/Argentina/Buenos_Aires' });
  const { leagueOf, read } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana', 'Beto');
  await storeTotals(database, league, [
    [1, '2027-02-28', 300],
    [1, '2027-03-01', 90],
    [1, '2027-03-07', 5],
    [2, '2027-03-04', 60],
    [2, '2027-03-07', 40],
  ]);
  async function at(time) {
    clock.set(time);
    const { week, members, lastWeek } = await read(league, tokens[0]);
    return [week, members.map(({ total }) => total), lastWeek];
  }
  assert.deepEqual(await at('2027-03-08T02:30Z'), ['2027-03-01', [100, 95], null]);
  assert.deepEqual(await at('2027-03-08T03:00Z'), ['2027-03-08', [0, 0], { winners: [2], total: 100 }]);
  assert.deepEqual(await at('2027-03-14T20:00Z'), ['2027-03-08', [0, 0], { winners: [2], total: 100 }]);
  assert.deepEqual(await at('2027-03-15T20:00Z'), ['2027-03-15', [0, 0], null]);
});

test('a tie has several winners, and a newcomer brings this week’s days but not last week’s', async () => {
  const { leagueOf, join, read } = leaguesOn(await start());
  const { league, tokens } = await leagueOf('Ana', 'Beto');
  clock.set('2027-03-07T23:00Z');
  await join(league, userToken({ sub: 'caro' }), 'Caro');
  clock.set('2027-03-08T00:00Z');
  await join(league, userToken({ sub: 'dani' }), 'Dani');
  clock.set('2027-03-10T12:00Z');
  await join(league, userToken({ sub: 'eva' }), 'Eva');
  await storeTotals(database, league, [
    [1, '2027-03-02', 150],
    [2, '2027-03-02', 149],
    [3, '2027-03-03', 150],
    [4, '2027-03-03', 250],
    [5, '2027-03-08', 70],
  ]);
  await join(league, tokens[0], 'Anita');
  const seen = await read(league, tokens[1]);
  assert.deepEqual(seen.lastWeek, { winners: [1, 3], total: 150 });
  assert.deepEqual(rowsOf(seen)[0], [1, 'Eva', 70, false, null]);
});

test('a player who is hidden from the public ranking stays in their league', async () => {
  const server = await start();
  const { leagueOf, read } = leaguesOn(server);
  const { league, tokens } = await leagueOf('Ana');
  await server.playTry(tokens[0]);
  const { id, total } = (await server.ranking(tokens[0])).you;
  assert.equal((await command('hide', id)).code, 0);
  assert.deepEqual(rowsOf(await read(league, tokens[0])), [[1, 'Ana', total, true, total]]);
});
