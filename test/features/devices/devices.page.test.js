import assert from 'node:assert/strict';
import { test } from 'node:test';
import { userToken } from '../../support/node/ranked.js';
import { MINUTE } from '../../support/node/server.js';
import { until } from '../../support/node/until.js';
import { guestTokenOf } from '../../support/page/ranked.js';
import { RESULT_SEEN_MS } from '../../support/page/rooms.js';
import { playTurn, useSlowRooms } from '../../support/page/slow.js';

const { start, phone, gameAgainst, relayTo, clock } = useSlowRooms();

const idsOf = async (each) => (await each.call('myGames')).map(({ id }) => id).sort();

async function codeOn(each) {
  await each.call('showPanel', 'devices');
  await each.press('button-show-code');
  return until(() => each.text('code'));
}

async function typeCode(each, code) {
  await each.call('showPanel', 'devices');
  await each.type('typed-code', code);
  await each.press('button-link-device');
}

test('a typed code joins two devices with the games of both, and the old one can then be signed out', async () => {
  const server = await start();
  const [old, fresh] = [await phone(server), await phone(server, { entry: 'lazy' })];
  const games = [await gameAgainst(server, old), await gameAgainst(server, fresh)];
  await typeCode(fresh, (await codeOn(old)).toLowerCase());
  for (const each of [fresh, old]) await each.shows('panel', /The devices are linked/);
  for (const each of [fresh, old]) assert.deepEqual(await idsOf(each), games.map(({ id }) => id).sort());

  await fresh.call('closePanel');
  await fresh.call('showPanel', 'devices');
  await fresh.shows('panel', /One other device/);
  await fresh.press('button-sign-out-others');
  await new Promise((resolve) => setTimeout(resolve, RESULT_SEEN_MS));
  await fresh.press('button-confirm');
  await fresh.shows('panel', /are signed out/);
  await old.call('roll');
  await old.shows('room-bar', /This device is signed out/);
  assert.deepEqual(await idsOf(old), []);
  for (const { id } of games) {
    await fresh.call('joinRoom', id);
    await fresh.page.evaluate(playTurn);
  }
  assert.deepEqual(await fresh.heard('error'), []);
});

test('the link in the QR code asks before it joins, and is not followed again by a reload', async () => {
  const server = await start();
  const old = await phone(server);
  const { id } = await gameAgainst(server, old);
  const query = `?generala-device=${(await codeOn(old)).replace('-', '')}`;
  const fresh = await phone(server, { query, entry: 'lazy' });
  await fresh.shows('panel', /only if the code is from a device of your own/);
  assert.equal(await guestTokenOf(fresh), undefined);
  await fresh.press('button-confirm');
  await fresh.shows('panel', /are linked/);
  await fresh.call('showPanel', 'my-games');
  await fresh.press('my-game');
  assert.equal((await fresh.reaches(({ room }) => room?.id === id)).room.you, 0);
  assert.doesNotMatch(fresh.page.url(), /device/);
});

test('a code that is mistyped, wrong, used or expired says which, and a lost answer loses no game', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const ana = await phone(relay);
  const { id } = await gameAgainst(server, ana);
  const { token } = await server.newGuest();
  const expired = await server.newCode(token);
  clock.advance(11 * MINUTE);
  const code = await server.newCode(token);
  relay.intercept = (path, body) => body?.code === code && 'unanswered';
  for (const [typed, text] of [
    ['BCD', /no such code/],
    ['BBBB BBBB', /no such code/],
    [expired, /has expired/],
    [code, /could not be reached/],
  ]) {
    await typeCode(ana, typed);
    await ana.shows('panel', text);
  }
  relay.intercept = () => {};
  await typeCode(ana, code);
  await ana.shows('panel', /has been used/);
  assert.deepEqual([await idsOf(ana), (await server.roomsOf(token))[0].id], [[id], id]);
});

test('a signed-in user is offered no codes', async () => {
  const ana = await phone(await start(), { attributes: `user-token="${userToken({ sub: 'ana' })}"` });
  assert.equal(await ana.call('showPanel', 'devices'), false);
});
