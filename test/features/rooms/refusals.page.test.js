import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/node/until.js';
import { RESULT_SEEN_MS, useRooms } from '../../support/page/rooms.js';

const { start, phone, game, gameAtLastTurn, relayTo } = useRooms();

const html = (status) => ({ status, type: 'text/html', text: '<!doctype html><h1>Club</h1>' });
const json = (status, error) => ({ status, type: 'application/json', text: JSON.stringify({ error }) });

const lastError = async (each) => (await each.heard('error')).at(-1)?.message;

test('a server with a wrong path is named as the mistake, for a link and for a new room', async () => {
  const server = await start();
  const { room } = await server.open();
  const wrong = { url: `${server.url}/generala` };
  const guest = await phone(wrong, { query: `?generala-room=${room.id}` });
  await guest.shows('status', /^Rooms are not working on this site/);
  assert.match(
    await lastError(guest),
    /no Generala server at http.*\/generala, .* 404: check the attribute "server"/,
  );
  await guest.call('leaveRoom');
  await guest.press('button-invite');
  await guest.type('own-name', 'Ana\n');
  await guest.shows('panel', /Rooms are not working on this site/);
});

test('no answer of a site or a proxy costs a room or its seat, and each is told truly', async () => {
  const relay = await relayTo(await start());
  const { id, phones } = await game(relay, ['Ana', 'Beto']);
  const [ana] = phones;
  for (const [answer, told, reported] of [
    [html(404), /not working on this site/, /no Generala server at .* status 404/],
    [json(404, 'Not found'), /not working on this site/, /no Generala server at .* status 404/],
    [html(200), /not working on this site/, /no Generala server at .* other than JSON/],
    [json(401, 'Sign in'), /did not allow that/, /Sign in/],
    [json(429, 'slow down'), /^Too many requests/, /slow down/],
    [html(429), /^Too many requests/, /too many requests/],
    [html(502), /^The server could not be reached\. Try again in a while\.$/, /status 502/],
  ]) {
    relay.intercept = () => answer;
    await ana.page.reload();
    await ana.shows('status', told);
    assert.match(await lastError(ana), reported);
    assert.doesNotMatch(await ana.text('room-bar'), /No connection/);
  }
  relay.intercept = () => {};
  assert.deepEqual((await ana.reload()).room, { id, status: 'playing', you: 0, connected: true });
});

test('a move that meets the limit says so, and is made when that lifts', async () => {
  const relay = await relayTo(await start());
  const { phones } = await game(relay);
  const [ana] = phones;
  relay.intercept = () => json(429, 'slow down');
  await ana.call('roll');
  await ana.shows('room-bar', /^Too many requests/);
  await ana.page.setOfflineMode(true);
  await ana.shows('room-bar', /^No connection/);
  await ana.page.setOfflineMode(false);
  relay.intercept = () => {};
  await ana.reaches(({ roll }) => roll === 1);
});

test('a refused rematch says why, is not sent again by itself, and can be asked for again', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const { id, ana, finish } = await gameAtLastTurn(server, {}, relay);
  await finish();
  await ana.shows('status', /checked every die/);
  await sleep(RESULT_SEEN_MS);
  relay.intercept = (_, body) => body?.move && json(429, 'too many new rooms');
  await ana.press('button-rematch');
  await ana.shows('status', /^No rematch for now\. Too many requests/);
  assert.match(await lastError(ana), /too many new rooms/);
  assert.ok((await ana.heard('change')).every(({ state }) => state.room.connected));
  assert.equal(relay.moves.filter(({ type }) => type === 'rematch').length, 1);
  relay.intercept = () => {};
  await ana.press('button-rematch');
  await until(async () => (await ana.state()).room.id !== id);
});
