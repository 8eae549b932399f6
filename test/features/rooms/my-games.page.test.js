import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../../support/node/files.js';
import { userToken } from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { guestTokenOf, setUserToken } from '../../support/page/ranked.js';
import { playTurn, rowsOf, useSlowRooms } from '../../support/page/slow.js';

const { start, phone, gameAgainst, relayTo, rowsIn } = useSlowRooms();

for (const entry of ['single', 'lazy']) {
  test(`the menu counts the games that wait, and after a turn the next is one press away: ${entry}`, async () => {
    const server = await start();
    const ana = await phone(server, { entry });
    const games = [];
    for (const [rival, days] of [
      ['Beto', 7],
      ['<b>Carla</b>', 1],
      ['Dani', 3],
    ])
      games.push(await gameAgainst(server, ana, rival, days));
    await server.playTurns(games[2]);
    await ana.call('leaveRoom');
    await ana.page.reload();
    await ana.shows('button-menu', /^2$/);
    await ana.press('button-menu');
    await ana.press('button-my-games');
    await until(async () => (await rowsOf(ana)).length);
    const rows = await rowsOf(ana);
    assert.deepEqual(rows.slice(0, 2), [
      'Your turn. 24 hours left. You 0 <b>Carla</b> 0',
      'Your turn. 7 days left. You 0 Beto 0',
    ]);
    assert.match(rows[2], /^Dani’s turn. 3 days left. You \d Dani 0$/);

    await ana.press('my-game');
    await ana.reaches(({ room }) => room?.id === games[1].id);
    await ana.shows('button-menu', /^1$/);
    await ana.page.evaluate(playTurn);
    await ana.shows('roll', /Next game/);
    await ana.press('roll');
    await ana.reaches(({ room }) => room?.id === games[0].id);
    await ana.page.evaluate(playTurn);
    await ana.shows('roll', /My games/);
    assert.deepEqual([await ana.text('button-menu'), await ana.heard('error')], ['', []]);
  });
}

test('a visitor who has never played is asked nothing about, and has no My games in the menu', async () => {
  const server = await start();
  const ana = await phone(server);
  assert.deepEqual([await ana.call('myGames'), await ana.call('can', 'my-games')], [[], false]);
  assert.deepEqual(
    ana.requests.filter((url) => url.startsWith(server.url)),
    [],
  );
});

test('a seat that the released widget stored goes on, and joins the list', async () => {
  const server = await start();
  const { room, tokens } = await server.game();
  const ana = await phone(server);
  const { format, version, salt, claim } = JSON.parse(readFixture('ticket-v1.json'));
  const ticket = {
    format,
    version,
    at: Date.now(),
    salt,
    claim,
    seat: { key: room.members[0].key, token: tokens[0] },
  };
  await ana.page.evaluate(
    (key, text) => (localStorage[key] = text),
    `generala::ticket:${server.url}/${room.id}`,
    JSON.stringify(ticket),
  );
  await ana.page.reload();
  await ana.shows('button-menu', /^1$/);
  assert.equal((await server.roomsOf(await guestTokenOf(ana)))[0].id, room.id);
  await ana.call('joinRoom', room.id);
  await ana.page.evaluate(playTurn);
});

test('a user’s seat is on each device where they sign in, by its link too, and not after they sign out', async () => {
  const server = await start();
  const attributes = `user-token="${userToken({ sub: 'ana' })}"`;
  const first = await phone(server, { attributes });
  const id = await first.call('openRoom', 'Ana', { turnDays: 1 });
  await server.joinAs(undefined, id, 'Beto');
  await until(async () => (await server.read(id)).salts[0]);
  const second = await phone(server, { attributes, query: `?generala-room=${id}` });
  await second.reaches(({ room, seats }) => room?.you === 0 && seats.length === 2);
  await second.call('startRoom');
  await second.page.evaluate(playTurn);
  await first.reaches(({ seat }) => seat === 1);
  // Neither has replaced the other's salt.
  assert.deepEqual([await first.heard('error'), await second.heard('error')], [[], []]);

  for (const each of [first, second]) {
    await setUserToken(each, undefined);
    await each.reaches(({ room }) => room.you === null);
    await each.call('leaveRoom');
    assert.deepEqual([await each.call('myGames'), await each.call('can', 'back-to-room')], [[], false]);
  }
  assert.equal((await rowsIn('players')).length, 1);
  await setUserToken(first, userToken({ sub: 'ana' }));
  await first.call('joinRoom', id);
  assert.equal((await first.state()).room.you, 0);
});

test('an abandoned live game is not the next one, and its way back leaves the bar after a day', async () => {
  const server = await start();
  const ana = await phone(server);
  const live = await ana.call('openRoom', 'Ana');
  await server.join(live, 'Beto');
  await ana.reaches(({ seats }) => seats.length === 2);
  await ana.call('startRoom');
  const { id } = await gameAgainst(server, ana);
  assert.deepEqual(
    (await ana.call('myGames')).map((game) => game.id),
    [id, live],
  );
  await ana.page.evaluate(playTurn);
  await ana.shows('roll', /My games/);
  await ana.call('leaveRoom');
  await ana.shows('room-bar', /^Back to the room$/);
  await ana.page.evaluateOnNewDocument((later) => (Date.now = () => later), Date.now() + 2 * DAY);
  for (let visit = 0; visit < 2; visit++) await ana.page.reload().then(() => ana.call('myGames'));
  await ana.shows('room-bar', /^Invite$/);
});

test('a game that ends in the player’s absence reaches their history once, and unfinished ones are not each asked for', async () => {
  const server = await start();
  const ana = await phone(server);
  const [ending, waiting] = [await gameAgainst(server, ana), await gameAgainst(server, ana)];
  await ana.call('leaveRoom');
  await server.playTurns(ending, 22);
  for (let visit = 0; visit < 2; visit++) {
    await ana.page.reload();
    ana.requests.length = 0;
    await until(async () => (await ana.call('history')).length);
    await ana.call('myGames');
    assert.equal((await ana.call('history')).length, 1);
    assert.deepEqual(
      [ana.requests.filter((url) => url.includes(waiting.id)), await ana.call('can', 'back-to-room')],
      [[], false],
    );
  }
});

test('with the server away the list stays, and says so', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const ana = await phone(relay);
  await gameAgainst(server, ana);
  await ana.call('leaveRoom');
  await ana.call('myGames');
  relay.intercept = () => 'unsent';
  await ana.call('showPanel', 'my-games');
  await ana.shows('panel', /Your turn.*The server could not be reached/);
  await assert.rejects(ana.call('myGames'), /out of reach/);
  relay.intercept = () => {};
  await ana.press('my-game');
  await ana.reaches(({ room }) => room);
});
