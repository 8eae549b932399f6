import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/node/until.js';
import { playTurns, scriptDice } from '../../support/page/browser.js';
import { playToTheEnd, RESULT_SEEN_MS, useRooms } from '../../support/page/rooms.js';

const { database, start, visit, phone, game } = useRooms();

const linkOn = ({ page }) => page.$eval('>>> .link', ({ value }) => value);
const shared = ({ room, ...state }) => ({ ...state, id: room.id });

test('three profiles meet by link and by code, play a whole game, check its dice and go on to a rematch', async () => {
  const server = await start();
  const ana = await phone(server, { attributes: 'rules="family"', query: '?table=7' });
  await ana.press('button-invite');
  await ana.type('own-name', 'Ana');
  await ana.press('button-open-room');
  const { id } = (await ana.reaches(({ room }) => room)).room;
  await ana.shows('code', /^\w{4}-\w{4}-\w{4}$/);
  const link = await linkOn(ana);
  assert.equal(link, `${ana.page.url()}&generala-room=${id}`);

  const beto = await visit(link);
  await beto.shows('panel', /play Generala with Ana.*House rules.*Doble Generala box: no/);
  await beto.type('own-name', '<b>Beto</b>\n');
  await beto.reaches(({ room }) => room.you === 1);
  const caro = await phone(server, { attributes: 'lang="es"', entry: 'lazy' });
  await caro.press('button-invite');
  await caro.type('own-name', 'Caro');
  await caro.type('typed-code', `${(await ana.text('code')).toLowerCase()}\n`);
  await ana.shows('member', /^Ana you · host <b>Beto<\/b> Caro$/);
  await ana.press('button-add-computer');
  await caro.shows('member', /Caro vos Chola computadora: Clásico$/);
  await ana.press('button-start');

  await ana.shows('status', /^Your turn\. Roll the dice\.$/);
  await caro.shows('status', /^Le toca a Ana\.$/);
  assert.equal(await caro.text('panel'), '');
  assert.deepEqual((await beto.reaches(({ phase }) => phase === 'opponent')).room, {
    id,
    status: 'playing',
    you: 1,
    connected: true,
  });
  const watcher = await visit(link);
  await watcher.shows('room-bar', /^You are watching\./);

  const phones = [ana, beto, caro];
  const ends = await playToTheEnd([...phones, watcher]);
  for (const end of ends) assert.deepEqual(shared(end), shared(ends[0]));
  const { record } = await server.read(id);
  for (const each of phones) {
    await each.shows('status', /checked every die|revisó cada dado/);
    assert.deepEqual(await each.call('save'), record);
    assert.deepEqual(await each.call('history'), [record]);
    assert.deepEqual(await each.heard('end'), [{ ...ends[0].result, totals: ends[0].totals }]);
    assert.deepEqual(await each.heard('roll'), await ana.heard('roll'));
    assert.deepEqual([(await each.heard('start')).length, (await each.heard('score')).length], [1, 40]);
    assert.deepEqual([(await each.heard('turn')).length, await each.heard('error')], [10, []]);
  }
  await watcher.shows('status', /cannot vouch/);
  assert.deepEqual(await watcher.call('history'), []);

  await sleep(RESULT_SEEN_MS);
  await caro.press('button-review');
  await caro.shows('panel', /Caro/);
  await beto.press('button-rematch');
  const rematch = await beto.reaches(({ room }) => room.id !== id);
  await ana.reaches(({ room }) => room?.id === rematch.room.id && room.you === 0);
  await until(async () => (await server.read(rematch.room.id)).salts.filter(Boolean).length === 3);
  assert.equal((await caro.state()).room.id, id, 'A review is not cut short.');
  await caro.press('button-close');
  await caro.reaches(({ room }) => room?.id === rematch.room.id && room.you === 2);
  assert.deepEqual((await beto.reload()).room, { ...rematch.room, you: 1 });
  assert.equal((await beto.call('history')).length, 1);
});

test("a rematch's own link and the old one both lead to one's seat, and a first seat in the review holds nobody up", async () => {
  const server = await start();
  const { id, phones } = await game(server, ['Ana', 'Beto', 'Caro'], { attributes: 'doble="false"' });
  const [ana, beto, caro] = phones;
  await playToTheEnd(phones);
  const linkTo = (room) => `${caro.page.url()}?generala-room=${room}`;
  const openLink = async (room) =>
    (await visit(linkTo(room), { beside: caro })).reaches((state) => state.room?.id === next);
  await caro.press('button-leave');
  await ana.press('button-review');
  await sleep(RESULT_SEEN_MS);
  await beto.press('button-rematch');
  const { id: next } = (await ana.reaches(({ room }) => room.id !== id)).room;

  await caro.call('joinRoom', next);
  assert.deepEqual([(await caro.state()).room.you, (await server.read(next)).members.length], [2, 3]);
  await caro.call('leaveRoom');
  await caro.call('joinRoom', next);
  await ana.call('startRoom');
  for (const room of [id, next]) assert.equal((await openLink(room)).room.you, 2);
});

test("the statistics count this browser's seat, and not its friends', as its own", async () => {
  const server = await start();
  const { phones } = await game(server, ['Ana', 'Beto'], { attributes: 'doble="false"' });
  const [{ totals }] = await playToTheEnd(phones);
  for (const [seat, each] of phones.entries()) {
    await each.call('leaveRoom');
    await each.page.reload();
    await each.page.$eval('generala-game', (it) => (it.opponent = 'none'));
    // A card of nothing but scratches, after which the status names the best total so far.
    await each.page.$eval(
      'generala-game',
      scriptDice,
      '22346 13346 12446 11256 12346 11234 11236 11236 11236 11236',
    );
    assert.equal((await each.page.$eval('generala-game', playTurns)).totals[0], 0);
    await each.shows(
      'status',
      totals[seat] ? new RegExp(`Your best is ${totals[seat]}\\.`) : /^Game over\.$/,
    );
  }
});

test('the game on this device is there afterwards, and nothing in a room can replace it', async () => {
  const server = await start();
  const ana = await phone(server);
  await ana.page.$eval('generala-game', scriptDice);
  await ana.page.$eval('generala-game', playTurns, 2);
  await ana.call('roll');
  const [saved, state] = [await ana.call('save'), await ana.state()];
  const id = await ana.call('openRoom', 'Ana');
  await server.join(id, 'Beto');
  await ana.call('startRoom');

  await assert.rejects(ana.call('load', saved), /cannot load: the game is in a room/);
  await ana.call('newGame');
  assert.match((await ana.heard('error')).at(-1).message, /cannot start a new game/);
  assert.deepEqual([await ana.call('undo'), await ana.call('setLevel', 1, 'easy')], [false, false]);
  assert.equal(
    await ana.page.$('>>> :is([part~="button-hint"], [part~="button-undo"], [part~="button-new-game"])'),
    null,
  );
  assert.equal((await ana.reload()).room.you, 0);

  await ana.call('leaveRoom');
  assert.deepEqual([await ana.call('save'), await ana.state()], [saved, state]);
  assert.equal((await server.read(id)).members[0].away, true);
  await ana.page.reload();
  assert.deepEqual(await ana.state(), state);
  await ana.call('joinRoom', id);
  assert.deepEqual((await ana.state()).room, { id, status: 'playing', you: 0, connected: true });
});

test('the table shows who is away; the computer stands in after two minutes, until they are back', async () => {
  const server = await start();
  const { id, phones } = await game(server);
  const [ana, beto] = phones;
  const address = ana.page.url();
  await ana.leaveSilently();
  await database.silence((await server.read(id)).members[0].key);
  await beto.shows('room-bar', /^Ana is away\./);
  assert.equal(await beto.text('roll'), 'Roll');
  await database.age(id, 120_000);
  await beto.shows('status', /Ana has not moved for two minutes/);
  await beto.press('cup');
  await beto.page.keyboard.press('r');
  await sleep(300);
  assert.equal((await server.read(id)).members[0].standIn, false);
  await sleep(500);
  await beto.press('roll');
  await beto.reaches(({ phase, round }) => phase === 'roll1' && round === 1);
  await beto.shows('room-bar', /^The computer plays for Ana\./);

  const back = await visit(address, { beside: ana });
  await beto.shows('room-bar', /^Room /);
  await back.press('button-room');
  await back.press('button-play-for-me');
  await back.shows('status', /plays for you/);
  await back.press('roll');
  await back.shows('status', /Beto’s turn/);
  assert.equal((await server.read(id)).members[0].standIn, false);
});

test("a hidden tab gives up its stream, and tells of its turn in the page's title until it is seen", async () => {
  const server = await start();
  const ana = await phone(server);
  const beto = await phone(server, { isTab: true });
  await beto.call('joinRoom', await ana.call('openRoom', 'Ana'), 'Beto');
  await ana.call('startRoom');
  await beto.reaches(({ room }) => room.status === 'playing');
  await (await beto.context.newPage()).bringToFront();
  await until(() => beto.page.evaluate(() => document.hidden));
  const streams = () => beto.requests.filter((url) => url.includes('/events')).length;
  const before = streams();
  assert.equal(await beto.page.title(), 'Club');

  await ana.autoplay();
  await until(async () => (await beto.page.title()) === '🎲 Your turn. Club');
  assert.equal(streams(), before);
  await beto.page.bringToFront();
  await until(async () => (await beto.page.title()) === 'Club' && streams() > before);
});

test('a page that cancels generala-turn keeps its title', async () => {
  const server = await start();
  const ana = await phone(server, { isTab: true });
  await ana.page.evaluate(() => addEventListener('generala-turn', (event) => event.preventDefault()));
  await server.join(await ana.call('openRoom', 'Ana'), 'Beto');
  await (await ana.context.newPage()).bringToFront();
  await until(() => ana.page.evaluate(() => document.hidden));
  await ana.call('startRoom');
  assert.deepEqual([await ana.heard('turn'), await ana.page.title()], [[{ seat: 0 }], 'Club']);
});
