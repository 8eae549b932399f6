import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFixture } from '../../support/node/files.js';
import { DAY } from '../../support/node/server.js';
import { HOUR } from '../../support/node/slow.js';
import { until } from '../../support/node/until.js';
import { find } from '../../support/page/browser.js';
import { comeBack } from '../../support/page/ranked.js';
import { playTurn, setHidden, useSlowRooms } from '../../support/page/slow.js';

const { start, phone, clock, gameAgainst, relayTo, rowsIn } = useSlowRooms();

test('Invite opens a slow room, whose seats outlast leaving until they are given up', async () => {
  const server = await start();
  const ana = await phone(server);
  await ana.press('button-invite');
  await ana.type('own-name', 'Ana');
  await (await find(ana.page, '>>> [name="turn-days"][value="3"]')).click();
  await ana.press('button-open-room');
  const { id } = (await ana.reaches(({ room }) => room)).room;
  await ana.shows('panel', /everyone has 3 days for each turn/);
  await ana.call('leaveRoom');

  const beto = await phone(server);
  await beto.call('joinRoom', id, 'Beto');
  await beto.shows('panel', /Waiting for Ana to start/);
  await beto.press('button-leave');
  await beto.shows('panel', /You give up your seat/);
  await beto.press('button-confirm');
  await beto.reaches(({ room }) => !room);
  assert.deepEqual([(await server.read(id)).members.length, await beto.call('myGames')], [1, []]);

  await ana.call('joinRoom', id);
  await ana.press('button-leave');
  await ana.shows('panel', /the room closes/);
  await ana.press('button-confirm');
  await ana.reaches(({ room }) => !room);
  assert.deepEqual(
    [await rowsIn('rooms'), await ana.heard('error'), await beto.heard('error')],
    [[], [], []],
  );
  await assert.rejects(ana.call('openRoom', 'Ana', { turnDays: 2 }), /turnDays must be one of 1, 3, 7/);
});

test('leaving a slow lobby before it has loaded keeps the seat', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const ana = await phone(relay);
  const id = await ana.call('openRoom', 'Ana', { turnDays: 1 });
  await server.join(id, 'Beto');
  relay.intercept = (path, body) => body?.here && 'unsent';
  await ana.page.reload();
  await until(() => ana.call('can', 'leave'));
  await ana.call('leaveRoom');
  assert.equal((await server.read(id)).members.length, 2);
});

test('a turn that the computer played for someone is shown to them as the computer’s', async () => {
  const server = await start();
  const ana = await phone(server);
  const { id, tokens } = await gameAgainst(server, ana);
  await ana.call('leaveRoom');
  clock.advance(DAY);
  const room = await server.read(id);
  await server.move(room, tokens[1], { type: 'standIn', key: room.members[0].key });
  await until(async () => (await server.read(id)).members[0].standInBoxes);
  await ana.page.evaluate(() => void (window.game.pace = 'slow'));
  await ana.call('joinRoom', id);
  await ana.shows('status', /^Meanwhile: The computer/);
});

test('the time left is the server’s, and when it is up the main button lets the computer play that turn', async () => {
  const server = await start();
  const ana = await phone(server);
  await gameAgainst(server, ana, 'Beto', 3);
  await ana.page.evaluate(playTurn);
  await ana.shows('room-bar', /3 days left/);
  for (const [hours, text] of [
    [66.5, /6 hours left/],
    [5, /Under an hour left/],
    [1, /Time is up/],
  ]) {
    assert.equal(await ana.call('can', 'stand-in'), false);
    clock.advance(hours * HOUR);
    await comeBack(ana);
    await ana.shows('room-bar', text);
  }
  await ana.shows('status', /Beto has run out of time/);
  await ana.press('roll');
  await ana.reaches(({ round }) => round === 2);
  await ana.page.evaluate(playTurn);
  await ana.shows('status', /Beto’s turn/);
});

test('coming back shows the others’ turns on the dice, once, and can be skipped', async () => {
  const server = await start();
  const game = await server.slowGame({ names: ['Ana', 'Beto', 'Carla'] });
  const { record } = await server.playTurns(game, 3);
  const ana = await phone(server);
  await ana.page.evaluate(
    (tokens) => {
      localStorage['generala::guests'] = JSON.stringify({ format: 'generala-guests', version: 1, tokens });
      window.game.pace = 'slow';
    },
    { [server.url]: game.tokens[0] },
  );
  const dice = () =>
    ana.page.$$eval('>>> [part="tray"] generala-die >>> [aria-label]', (all) =>
      all.map((die) => Number(/\d/.exec(die.ariaLabel))),
    );
  await ana.call('joinRoom', game.id);
  for (const [turn, name] of [
    [1, 'Beto'],
    [2, 'Carla'],
  ]) {
    await ana.shows('status', new RegExp(`^Meanwhile: ${name} `));
    assert.deepEqual(await dice(), record.turns[turn].throws.at(-1).dice);
  }
  await ana.shows('status', /Your turn/);
  await ana.call('leaveRoom');
  await ana.call('joinRoom', game.id);
  assert.match(await ana.text('status'), /Your turn/);

  await ana.page.evaluate(playTurn);
  await setHidden(ana, true);
  await server.playTurns(game, 2);
  await setHidden(ana, false);
  await ana.shows('status', /^Meanwhile: Beto /);
  await ana.press('roll');
  await ana.shows('status', /Your turn/);
  assert.equal((await ana.state()).roll, 0);
});

test('a stored seat with no token of its own is played as the player, who has seen the turns that it says', async () => {
  const server = await start();
  const game = await server.slowGame();
  await server.playTurns(game, 2);
  const ana = await phone(server);
  const ticket = {
    ...JSON.parse(readFixture('ticket-v1-slow.json')),
    at: Date.now(),
    seat: { key: game.room.members[0].key },
  };
  const guests = { format: 'generala-guests', version: 1, tokens: { [server.url]: game.tokens[0] } };
  await ana.page.evaluate((stored) => void Object.assign(localStorage, stored), {
    [`generala::ticket:${server.url}/${game.id}`]: JSON.stringify(ticket),
    'generala::guests': JSON.stringify(guests),
  });
  await ana.page.evaluate(() => void (window.game.pace = 'slow'));
  await ana.call('joinRoom', game.id);
  assert.match(await ana.text('status'), /Your turn/);
  await ana.page.evaluate(playTurn);
  assert.deepEqual([(await ana.ticket(game.id)).salt, await ana.heard('error')], [ticket.salt, []]);
});

test('the server is told when the game is on the screen, and when it is hidden, left or closed', async () => {
  const server = await start();
  const ana = await phone(server);
  const { id } = await gameAgainst(server, ana);
  const comesTo = (isLooking) =>
    until(async () => Number((await rowsIn('presence'))[0]?.seen_at) > 0 === isLooking);
  for (const [leave, returnTo] of [
    [() => setHidden(ana, true), () => setHidden(ana, false)],
    [() => ana.call('leaveRoom'), () => ana.call('joinRoom', id)],
    [() => ana.page.goto('about:blank'), () => {}],
  ]) {
    await comesTo(true);
    await leave();
    await comesTo(false);
    await returnTo();
  }
});

test('a reaction is read in each one’s own language, for a round', async () => {
  const server = await start();
  const [ana, beto] = [await phone(server), await phone(server, { attributes: 'lang="es"' })];
  await beto.call('joinRoom', await ana.call('openRoom', 'Ana', { turnDays: 1 }), 'Beto');
  assert.equal(await ana.call('can', 'react'), false);
  await ana.call('startRoom');
  for (const text of ['Well played', 'Ouch', 'What luck']) {
    await ana.call('showPanel', 'react');
    await new Promise((resolve) => setTimeout(resolve, 310));
    await (await find(ana.page, `>>> button::-p-text(${text})`)).click();
    await ana.shows('room-bar', new RegExp(text));
  }
  await beto.shows('room-bar', /Ana: 🍀 ¡Qué suerte!/);
  await ana.call('showPanel', 'react');
  await ana.shows('panel', /You have sent 3/);
  for (const each of [ana, beto]) await each.page.evaluate(playTurn);
  await beto.shows('room-bar', /^Ana: Quedan 24 horas/);
});

test('a finished game opens at its result, though there is a rematch', async () => {
  const server = await start();
  const ana = await phone(server);
  const game = await gameAgainst(server, ana);
  await ana.call('leaveRoom');
  const { next } = await server.move(await server.playTurns(game, 22), game.tokens[1], { type: 'rematch' });
  clock.advance(DAY);
  await ana.call('joinRoom', game.id);
  await ana.shows('status', /A rematch is waiting.*checked every die/);
  await until(() =>
    new Promise((resolve) => setTimeout(resolve, 310)).then(() => ana.call('press', 'rematch')),
  );
  assert.equal((await ana.reaches(({ room }) => room.id === next)).room.you, 1);
});

test('a server from before slow games is offered none, and is asked for no guest', async () => {
  const relay = await relayTo(await start());
  const noRoute = {
    status: 404,
    type: 'application/json',
    text: '{"error":"no such route","cause":"no_route"}',
  };
  relay.intercept = (path, body) => ((path === '/rooms' && !body) || path.startsWith('/players')) && noRoute;
  relay.forge = (room) => delete room.turnDays;
  const ana = await phone(relay);
  await ana.press('button-invite');
  await until(async () => /^(?!.*3 days).*Open a room/.test(await ana.text('panel')));
  await assert.rejects(ana.call('openRoom', 'Ana', { turnDays: 1 }), /too old for slow games/);
  await ana.call('openRoom', 'Ana');
  assert.deepEqual(await ana.call('myGames'), []);
  assert.deepEqual(
    [ana.requests.filter((url) => url.includes('/players')), await ana.heard('error')],
    [[], []],
  );
});
