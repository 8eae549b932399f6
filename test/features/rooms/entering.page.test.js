import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../../support/node/files.js';
import { until } from '../../support/node/until.js';
import { find } from '../../support/page/browser.js';
import { useRooms } from '../../support/page/rooms.js';

const { database, start, visit, phone, lobby, game, relayTo } = useRooms();

const isRoomsChunk = (url) => /\/lazy\/rooms-/.test(url);

test('until Invite is pressed nothing of rooms is fetched, and until a room is opened the server is asked only what it offers', async () => {
  const server = await start();
  const ana = await phone(server, { entry: 'lazy' });
  await ana.call('roll');
  await ana.page.waitForNetworkIdle();
  assert.deepEqual(ana.requests.filter(isRoomsChunk), []);
  await ana.press('button-invite');
  await ana.press('button-open-room');
  await ana.shows('panel', /Type a name/);
  assert.equal(ana.requests.filter(isRoomsChunk).length, 1);
  assert.deepEqual(
    ana.requests.filter((url) => url.startsWith(server.url)),
    [`${server.url}/rooms`],
  );
});

test('with no server a link does nothing, whatever server it names', async () => {
  const server = await start();
  const { room } = await server.open();
  const query = `?generala-room=${room.id}&server=${server.url}`;
  const plain = await phone(undefined, { query, entry: 'lazy' });
  await assert.rejects(plain.call('joinRoom', room.id), /set the attribute "server"/);
  await plain.call('leaveRoom');
  assert.deepEqual([(await plain.state()).room, await plain.text('room-bar')], [undefined, '']);
  assert.deepEqual(
    plain.requests.filter((url) => isRoomsChunk(url) || url.startsWith(server.url)),
    [],
  );
});

test('a token is in no address and no event', async () => {
  const server = await start();
  const {
    phones: [ana],
  } = await game(server);
  await ana.call('roll');
  await ana.reaches(({ roll }) => roll);
  const credentials = await ana.page.evaluate(() =>
    JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':ticket:'))[1]),
  );
  const seen = JSON.stringify([
    ana.requests,
    await ana.page.evaluate(() => window.heard),
    await ana.call('save'),
  ]);
  assert.ok(!seen.includes(credentials.seat.token) && !seen.includes(credentials.claim));
});

test('a token goes only to its own server', async () => {
  const server = await start();
  const {
    id,
    phones: [ana],
  } = await game(server);
  const other = await relayTo(server);
  const elsewhere = await phone(other, { attributes: `room="${id}"`, beside: ana });
  assert.equal((await elsewhere.reaches(({ room }) => room)).room.you, null);
});

test('a seat that was stored as version 1 is taken up', async () => {
  const server = await start();
  const { room, tokens } = await server.game();
  const ana = await phone(server);
  const stored = readFixture('server-v1/storage.json')
    .replaceAll('SERVER', server.url)
    .replaceAll('ROOM', room.id)
    .replace('COMMITMENT', room.commitment)
    .replace('KEY', room.members[1].key)
    .replace('TOKEN', tokens[1]);
  await ana.page.evaluate((items) => Object.assign(localStorage, JSON.parse(items)), stored);
  assert.equal((await ana.reload()).room.you, 1);
  await ana.shows('room-bar', /^Room /);
});

test('the attribute room enters and leaves', async () => {
  const server = await start();
  const { id } = await game(server);
  const watcher = await phone(server);
  const set = (room) => watcher.page.evaluate((value) => void (window.game.room = value), room);
  await set(id);
  assert.deepEqual((await watcher.reaches(({ room }) => room)).room, {
    id,
    status: 'playing',
    you: null,
    connected: true,
  });
  assert.equal(await watcher.call('roll'), false);
  await set(undefined);
  await watcher.reaches(({ room, phase }) => !room && phase === 'roll1');
});

test('a second window has the same seat', async () => {
  const server = await start();
  const {
    id,
    phones: [ana],
  } = await game(server);
  const second = await visit(ana.page.url(), { beside: ana });
  await second.reaches(({ room }) => room?.you === 0);
  const press = ({ page }) => page.evaluate(() => window.game.state.roll === 0 && window.game.roll());
  await Promise.all([press(ana), press(second)]);
  for (const each of [ana, second]) await each.reaches(({ roll }) => roll === 1);
  await until(() => second.call('score', 'ones'));
  await ana.reaches(({ seat }) => seat === 1);
  assert.equal((await server.read(id)).record.turns[0].throws.length, 1);
});

test('someone who is removed is told, and someone who leaves the lobby frees their seat', async () => {
  const server = await start();
  const { phones } = await lobby(server, ['Ana', 'Beto', 'Caro']);
  const [ana, beto, caro] = phones;
  await ana.shows('member', /Caro/);
  await ana.press('button-remove-seat');
  await beto.shows('panel', /You no longer have a seat/);
  await caro.reaches(({ room }) => room.you === 1);
  await assert.rejects(caro.call('startRoom'), /only seat 0 runs the lobby/);
  await beto.press('button-join');
  await beto.reaches(({ room }) => room.you === 2);
  assert.deepEqual(
    [await beto.call('rename', 2, 'Alberto'), await beto.call('rename', 0, 'Anita')],
    [true, false],
  );

  await ana.press('button-leave');
  await caro.shows('member', /^Caro you · host Alberto$/);
  await caro.press('button-start');
  await beto.reaches(({ room }) => room.status === 'playing');
});

test('a first seat that is away blocks nothing, and still has a share in the dice', async () => {
  const server = await start();
  const { id, phones } = await lobby(server);
  const [ana, beto] = phones;
  await until(async () => (await server.read(id)).salts[0]);
  await ana.leaveSilently();
  await database.silence((await server.read(id)).members[0].key);
  await beto.press('button-start');
  await beto.reaches(({ room }) => room.status === 'playing');
});

test('a wrong link says so, and the game here goes on', async () => {
  const server = await start();
  for (const code of ['BCDFBCDFBCDF', '..%2F..%2Fhealth']) {
    const lost = await phone(server, { query: `?generala-room=${code}` });
    await lost.shows('panel', /There is no such room/);
    assert.equal((await lost.heard('error')).length, 1);
    assert.equal(await lost.call('roll'), true);
  }
});

test('a wrong code says so', async () => {
  const server = await start();
  const ana = await phone(server);
  await ana.press('button-invite');
  await ana.type('own-name', 'Ana');
  await ana.type('typed-code', 'BCDF\n');
  await ana.shows('panel', /A code has twelve/);
  await ana.type('typed-code', 'BCDF-BCDF-BCDF\n');
  await ana.shows('panel', /There is no such room/);
});

test('a name that is too long is refused', async () => {
  const server = await start();
  const ana = await phone(server);
  await assert.rejects(ana.call('openRoom', 'x'.repeat(41)), /a name must be text of at most 40 characters/);
});

test('a server that is not there is said to be out of reach', async () => {
  const server = await start();
  const ana = await phone(server);
  await ana.press('button-invite');
  await ana.type('own-name', 'Ana');
  await server.stop();
  await ana.press('button-open-room');
  await ana.shows('panel', /could not be reached\. Try again in a while/);
  await assert.rejects(ana.call('openRoom'), /out of reach, or this site is not among its ORIGINS/);
  assert.equal((await ana.state()).room, undefined);
  await ana.page.setOfflineMode(true);
  await ana.press('button-open-room');
  await ana.shows('panel', /offline\. Check the connection/);
});

test('a game that is taken off the page closes its stream, and catches up when it is put back', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const { room, tokens } = await server.game();
  const watcher = await phone(relay, { attributes: `room="${room.id}"` });
  await until(() => relay.streams.size === 1);
  await watcher.page.evaluate(() => (window.removed = window.game).remove());
  await until(() => relay.streams.size === 0);
  await server.move(room, tokens[0], { type: 'roll' });
  await watcher.page.evaluate(() => document.body.append(window.removed));
  await watcher.reaches(({ roll }) => roll === 1);
});

test('an invitation works with a sentence after it, as an address and as a code', async () => {
  const server = await start();
  const { room } = await server.open();
  const beto = await phone(server, { query: `?generala-room=${room.id}%20Come%20and%20play.` });
  await beto.shows('panel', /play Generala with Ana/);
  await beto.call('joinRoom', `${beto.page.url()} See you at 8!`, 'Beto');
  assert.equal((await beto.state()).room.you, 1);
});

test('a challenge link opens its challenge though a room was never left, and the room stays at hand', async () => {
  const server = await start();
  const { id, phones } = await game(server, ['Ana', 'Beto'], { attributes: 'share' });
  const [ana] = phones;
  const code = Buffer.from('[1,"dare",{},0,187]').toString('base64url');
  await ana.page.goto(`${ana.page.url()}?generala=${code}%20Beat%20that`);
  await ana.shows('banner', /187/);
  assert.equal((await ana.call('save')).seed, 'dare');
  await ana.press('button-back-to-room');
  await ana.reaches(({ room }) => room?.id === id);
  assert.equal((await ana.reload()).room.you, 0);
  await ana.call('leaveRoom');
  await ana.page.reload();
  await ana.shows('banner', /187/);
});

test('namesakes have their seats’ numbers, and the lobby can change one’s own name', async () => {
  const server = await start();
  const { phones } = await lobby(server, ['Ana', 'ana', 'Ana']);
  const [first, , third] = phones;
  await third.shows('panel', /Waiting for Ana 1 to start/);
  await third.press('button-change-name');
  await third.type('own-name', ' \n');
  await third.shows('panel', /Type a name/);
  await third.type('own-name', 'Anita\n');
  await first.shows('member', /^Ana 1 you · host ana 2 Anita$/);
  assert.equal(await third.page.evaluate(() => localStorage['generala::room-name']), '"Anita"');

  await first.call('startRoom');
  await first.call('roll');
  await until(() => first.call('score', 'ones'));
  await third.shows('status', /^Ana 1 (wrote \d in|scratched) Ones\. ana 2’s turn\.$/);
});

test('what the computer wrote in one’s absence is not said to be one’s own', async () => {
  const server = await start();
  const { id, phones } = await game(server);
  const [ana, beto] = phones;
  const playTurn = async (each, box) => {
    await until(() => each.call('roll'));
    await until(() => each.call('score', box));
  };
  await playTurn(ana, 'ones');
  await ana.shows('status', /^You (wrote|scratched)/);
  await ana.call('leaveRoom');
  await playTurn(beto, 'ones');
  await beto.reaches(({ round }) => round === 2);
  await database.age(id, 120_000);
  await until(() => beto.call('press', 'stand-in'));
  await beto.reaches(({ seat }) => seat === 1);

  await ana.press('button-back-to-room');
  await ana.shows('status', /^The computer (wrote|scratched) .* for you\. Beto’s turn\.$/);
  const { seats } = await ana.reload();
  await ana.call('showPanel', 'log');
  await ana.shows('panel', /Round 1 You (wrote|scratched).*Round 2 The computer (wrote|scratched)/);
  assert.deepEqual(seats[0], { name: 'Ana', level: null });

  const tokens = await Promise.all(phones.map(async (each) => (await each.ticket(id)).seat.token));
  const { record } = await server.playOn({ room: await server.read(id), tokens });
  await ana.reaches(({ result }) => result);
  await ana.call('leaveRoom');
  await ana.page.reload();
  assert.deepEqual(await ana.call('history'), [record]);
  await ana.call('showPanel', 'stats');
  await ana.press('button-past-game');
  await ana.shows('panel', /Round 1 · Ana.*You (wrote|scratched)/);
  await (await find(ana.page, '>>> .timeline input')).press('ArrowRight');
  await ana.shows('panel', /Round 1 · Beto/);
  await ana.page.keyboard.press('ArrowRight');
  await ana.shows('panel', /Round 2 · Ana.*The computer (wrote|scratched)/);
});
