import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../../support/node/files.js';
import { DAY } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { useRooms } from '../../support/page/rooms.js';

const { database, start, visit, phone, lobby, game, gameAtLastTurn, relayTo } = useRooms();

const namesIn = ({ record }) => record.seats.map(({ name }) => name);
const historyOf = (each) => until(() => each.call('history').then((games) => games.length && games));

/** Opens the page again, and gives what it asked the server about any room. */
async function requestsOfNextVisit(each, server) {
  const next = await visit(each.page.url(), { beside: each });
  await next.page.waitForNetworkIdle();
  await next.page.close();
  return next.requests.filter((url) => url.startsWith(`${server.url}/rooms`));
}

test('a game that ends after Leave is in the history of the next visit, once, and then is not asked about', async () => {
  const server = await start();
  const { ana, finish } = await gameAtLastTurn(server, { entry: 'lazy' });
  const address = ana.page.url();
  await ana.press('button-room');
  await ana.press('button-leave');
  await ana.shows('room-bar', /^Back to the room$/);
  await ana.page.goto('about:blank');
  const { record } = await finish();

  const elsewhere = await phone(await relayTo(server), { entry: 'lazy', beside: ana });
  assert.deepEqual(await requestsOfNextVisit(elsewhere, server), []);
  const windows = await Promise.all([1, 2].map(() => visit(address, { beside: ana })));
  for (const each of windows) {
    assert.deepEqual(await historyOf(each), [record]);
    await each.shows('room-bar', /^Invite$/);
    assert.deepEqual([(await each.state()).room, await each.heard('end')], [undefined, []]);
  }
  assert.deepEqual(await requestsOfNextVisit(windows[0], server), []);
});

test('a game that ends after the page was closed arrives though the next visit is to another room', async () => {
  const server = await start();
  const { ana, finish } = await gameAtLastTurn(server, { attributes: 'full-points="33"' });
  await ana.page.close();
  const { record } = await finish();
  const { room } = await server.open('Caro');
  const next = await phone(server, { beside: ana, query: `?generala-room=${room.id}` });
  assert.deepEqual(await historyOf(next), [record]);

  await next.call('leaveRoom');
  await next.call('showPanel', 'stats');
  await next.shows('panel', /You also played in a room under other rules.*Games 0/i);
  await next.press('button-show-other-rules');
  await next.shows('panel', /Games 1.*Against Beto/i);
  assert.doesNotMatch(await next.text('panel'), /You also played/);
});

test('a visit asks about ten rooms at most, and gives up on one that has been missing for a week', async () => {
  const server = await start();
  const ana = await phone(server, { entry: 'lazy' });
  const ids = [...'23456789BCDF'].map((sign) => sign.repeat(12));
  const ticket = { ...JSON.parse(readFixture('ticket-v1.json')), at: Date.now() - 8 * DAY };
  const items = ids.map((id) => [`generala::ticket:${server.url}/${id}`, JSON.stringify(ticket)]);
  await ana.page.evaluate((all) => void Object.assign(localStorage, Object.fromEntries(all)), items);
  for (const closed of [10, 12]) {
    await ana.page.reload();
    const tickets = () => Promise.all(ids.map(ana.ticket));
    await until(async () => (await tickets()).filter(({ isClosed }) => isClosed).length >= closed);
    await ana.page.waitForNetworkIdle();
    assert.equal(new Set(ana.requests.filter((url) => url.startsWith(server.url))).size, closed);
  }
  assert.deepEqual(await requestsOfNextVisit(ana, server), []);
  assert.deepEqual(await ana.heard('error'), []);
});

test('Leave asks in mid-game, and the way back stays on screen, after a reload too', async () => {
  const server = await start();
  const { id, phones } = await game(server);
  const [ana, beto] = phones;
  for (const answer of ['button-cancel', 'button-confirm']) {
    assert.equal((await ana.state()).room.id, id);
    await ana.press('button-room');
    await ana.press('button-leave');
    await ana.shows('panel', /The game is not over/);
    await ana.press(answer);
  }
  await beto.shows('room-bar', /^Ana is away/);
  await ana.shows('room-bar', /^Back to the room$/);
  await ana.page.reload();
  await ana.shows('room-bar', /^Back to the room$/);
  await ana.press('button-menu');
  await ana.press('button-invite');
  await ana.shows('panel', /Open a room/);
  await ana.press('button-close');
  await ana.press('button-back-to-room');
  await ana.reaches(({ room }) => room?.you === 0);
  await beto.shows('room-bar', /^Room /);
});

test('a Leave made offline is sent when the connection is back, or else on the next visit', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const { id, phones } = await lobby(relay, ['Ana', 'Beto', 'Caro']);
  const [ana, beto, caro] = phones;
  await beto.page.setOfflineMode(true);
  await beto.press('button-leave');
  await beto.shows('room-bar', /^Invite$/);
  assert.deepEqual(namesIn(await server.read(id)), ['Ana', 'Beto', 'Caro']);
  await beto.page.setOfflineMode(false);
  await ana.shows('member', /host Caro$/);

  relay.intercept = (_, body) => body?.here === false && 'unsent';
  await caro.call('leaveRoom');
  const address = caro.page.url();
  await caro.page.close();
  relay.intercept = () => {};
  await visit(address, { beside: caro });
  await ana.shows('member', /host$/);
});

test('a Leave that was never sent is dropped by coming back', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const { id, phones } = await lobby(relay);
  const [, beto] = phones;
  relay.intercept = (_, body) => body?.here === false && 'unsent';
  await beto.call('leaveRoom');
  assert.equal((await beto.ticket(id)).isLeaving, true);
  await beto.call('joinRoom', id);
  relay.intercept = () => {};
  const other = await phone(relay, { beside: beto, attributes: 'room="BCDFBCDFBCDF"' });
  await other.shows('room-bar', /^Back to the room$/);
  assert.deepEqual(namesIn(await server.read(id)), ['Ana', 'Beto']);
});

const WAYS_OUT = {
  async 'presses Leave at the result'(ana, finish) {
    await finish();
    await ana.shows('status', /checked every die/);
    await ana.press('button-leave');
  },
  async 'closes the page at the result'(ana, finish) {
    await finish();
    await ana.shows('status', /checked every die/);
    await ana.page.goto('about:blank');
  },
  async 'closes the page after their last turn'(ana, finish) {
    await ana.page.goto('about:blank');
    await finish();
  },
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`someone who ${way} is not in the rematch`, async () => {
    const server = await start();
    const { id, ana, tokens, finish } = await gameAtLastTurn(server);
    await leave(ana, finish);
    const over = await until(() => server.read(id).then((room) => room.members[0].away && room));
    const { next } = await server.move(over, tokens[1], { type: 'rematch' });
    assert.deepEqual(namesIn(await server.read(next)), ['Beto']);
  });
}

for (const isOffline of [false, true]) {
  test(`a Leave ${isOffline ? 'that arrives' : 'pressed'} after the rematch was dealt gives up that seat too`, async () => {
    const server = await start();
    const { ana, tokens, finish } = await gameAtLastTurn(server);
    const over = await finish();
    await ana.shows('status', /checked every die/);
    if (isOffline) await ana.page.setOfflineMode(true).then(() => ana.call('leaveRoom'));
    else
      await ana.page.evaluate(() => {
        const leaveOnceDealt = () =>
          Object.keys(localStorage).filter((key) => key.includes(':ticket:')).length === 2
            ? window.game.leaveRoom()
            : setTimeout(leaveOnceDealt, 10);
        leaveOnceDealt();
      });
    const { next } = await server.move(over, tokens[1], { type: 'rematch' });
    await ana.page.setOfflineMode(false);
    await until(async () => namesIn(await server.read(next)).join() === 'Beto');
  });
}

test('closing a second window at the result does not make the first one away', async () => {
  const server = await start();
  const { id, ana, finish } = await gameAtLastTurn(server);
  await finish();
  await ana.shows('status', /checked every die/);
  const stream = await server.watch(id);
  await server.ask('POST', `/rooms/${id}/presence`, {
    body: { here: false },
    token: (await ana.ticket(id)).seat.token,
  });
  // Well before the next heartbeat.
  await until(() => stream.rooms.map(({ members }) => members[0].away).join() === 'false,true,false', 7000);
});

test('a missing room whose seat is long forgotten is told of once', async () => {
  const server = await start();
  const { id, phones } = await game(server);
  const [ana] = phones;
  const address = ana.page.url();
  await ana.page.goto(new URL('/package.json', address).href);
  await database.age(id, 70 * DAY);
  await ana.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(':ticket:')) localStorage.removeItem(key);
  });
  await ana.page.goto(address);
  await ana.shows('panel', /There is no such room/);
  await ana.page.reload();
  await ana.shows('room-bar', /^Invite$/);
  assert.deepEqual([await ana.text('panel'), (await ana.state()).room], ['', undefined]);
});

test('a room that goes missing in mid-game is returned to with no reload', async () => {
  const server = await start();
  const { id, phones } = await game(server);
  const [ana] = phones;
  await database.age(id, 40 * DAY);
  await ana.call('roll');
  await ana.shows('panel', /There is no such room/);
  await database.age(id, `(${-40 * DAY})`);
  await ana.reaches(({ room }) => room?.id === id && room.connected);
  assert.equal(await ana.text('panel'), '');
});

test("a press on Leave as a rematch's lobby appears is ignored, and a later one counts", async () => {
  const server = await start();
  const { ana, tokens, finish } = await gameAtLastTurn(server);
  const over = await finish();
  await ana.shows('status', /checked every die/);
  await server.move(over, tokens[1], { type: 'rematch' });
  const isStillIn = await ana.page.evaluate(async () => {
    const leave = () => window.game.shadowRoot.querySelector('dialog [part~="button-leave"]');
    while (!leave()) await new Promise((resolve) => setTimeout(resolve, 10));
    leave().click();
    return Boolean(window.game.state.room);
  });
  assert.equal(isStillIn, true);
  await until(() => ana.press('button-leave').then(async () => !(await ana.state()).room));
});

test('a room that was not found is returned to once it is there again', async () => {
  const server = await start();
  const { id, phones } = await game(server);
  const [ana] = phones;
  await database.age(id, 40 * DAY);
  await ana.page.reload();
  await ana.shows('panel', /There is no such room/);
  await ana.page.reload();
  await until(() => ana.requests.some((url) => url.startsWith(`${server.url}/rooms/${id}?`)));
  assert.deepEqual([await ana.text('panel'), await ana.text('room-bar')], ['', 'Invite']);
  await database.age(id, `(${-40 * DAY})`);
  assert.deepEqual((await ana.reload()).room, { id, status: 'playing', you: 0, connected: true });
});
