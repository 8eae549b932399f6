import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/node/until.js';
import { playToTheEnd, useRooms } from '../../support/page/rooms.js';
import { seededFractions } from '../../support/random.js';

const { start, phone, lobby, game, relayTo } = useRooms();

/** The next request with such a body fails in this way. */
function once(relay, isIt, failure) {
  relay.intercept = (path, body) => {
    if (!isIt(body ?? {}, path)) return undefined;
    relay.intercept = () => {};
    return failure;
  };
}

const heldOnScreen = ({ page }) =>
  page.evaluate(() =>
    [...window.game.shadowRoot.querySelectorAll('generala-die')].map(({ part }) => part.contains('held')),
  );

test("one's own holds show at once, those that wait are merged, and no quick tap is dropped", async () => {
  const server = await start();
  const relay = await relayTo(server);
  const { phones } = await game(relay);
  const [ana, beto] = phones;
  await ana.press('roll');
  const { dice } = await ana.reaches(({ phase }) => phase === 'roll2');
  let release;
  once(relay, ({ move }) => move, new Promise((resolve) => (release = resolve)));
  relay.moves.length = 0;

  const dies = await ana.page.$$('>>> generala-die');
  for (const die of [0, 1, 2, 1, 4]) await dies[die].click().then(() => sleep(die === 2 ? 300 : 0));
  const held = [true, false, true, false, true];
  assert.deepEqual(await heldOnScreen(ana), held);
  assert.deepEqual((await ana.state()).held, Array(5).fill(false));
  assert.deepEqual(
    [await ana.call('roll'), await ana.call('roll'), await ana.call('score', 'ones')],
    [true, false, false],
  );
  release();

  const seen = await beto.reaches(({ roll }) => roll === 2);
  assert.deepEqual([seen.held, await heldOnScreen(beto)], [held, held]);
  assert.deepEqual(
    [0, 2, 4].map((die) => seen.dice[die]),
    [0, 2, 4].map((die) => dice[die]),
  );
  assert.deepEqual(
    relay.moves.map(({ type }) => type),
    ['hold', 'hold', 'roll'],
  );
});

test('two computers that are asked for before the first has come both come', async () => {
  const relay = await relayTo(await start());
  const {
    phones: [ana],
  } = await lobby(relay, ['Ana']);
  let release;
  once(relay, ({ move }) => move?.type === 'addComputer', new Promise((resolve) => (release = resolve)));
  await ana.press('button-add-computer');
  await ana.press('button-add-computer');
  release();
  await ana.reaches(({ seats }) => seats.length === 3);
});

for (const failure of ['unanswered', 'unsent']) {
  test(`each kind of request that goes ${failure} takes effect exactly once`, async () => {
    const server = await start();
    const relay = await relayTo(server);
    const {
      id,
      phones: [ana],
    } = await lobby(relay, ['Ana']);
    const beto = await phone(relay);
    const failNext = (isIt) => {
      // With a stream, the move would be seen before its answer is missed.
      for (const stream of relay.streams) stream.isMuted = true;
      once(relay, isIt, failure);
    };
    failNext((_, path) => path.endsWith('/seats'));
    await beto.call('joinRoom', id, 'Beto');
    failNext(({ move }) => move?.type === 'addComputer');
    await ana.press('button-add-computer');
    await ana.reaches(({ seats }) => seats.length === 3);
    failNext(({ move }) => move?.type === 'start');
    await ana.call('startRoom');
    for (const [type, ...values] of [['roll'], ['hold', 2], ['roll'], ['score', 'ones']]) {
      failNext(({ move }) => move?.type === type);
      const heard = (await ana.heard(type)).length;
      await until(() => ana.call(type, ...values));
      await until(async () => (await ana.heard(type)).length > heard);
    }
    const { record, version } = await server.read(id);
    assert.deepEqual(
      record.seats.map(({ name, level }) => level ?? name),
      ['Ana', 'Beto', 'classic'],
    );
    assert.deepEqual(
      record.turns.map(({ throws, box }) => [throws.length, throws[0].held[2], box]),
      [[2, true, 'ones']],
    );
    // Opening, a salt, two seats, the start and four plays.
    assert.equal(version, 9);
    assert.equal((await beto.state()).room.you, 1);
  });
}

test('through a reload and a restart the seat is kept, the table says that it is reconnecting, and it catches up', async () => {
  let server = await start();
  const { phones } = await game(server);
  const [ana, beto] = phones;
  await ana.call('roll');
  const before = await beto.reaches(({ roll }) => roll === 1);
  assert.deepEqual(await beto.reload(), before);

  await server.stop('SIGKILL');
  await ana.shows('room-bar', /Reconnecting/);
  assert.equal((await ana.state()).room.connected, false);
  assert.deepEqual([await ana.call('score', 'ones'), await ana.call('score', 'twos')], [true, false]);
  await ana.shows('status', /^Writing in Ones…$/);
  await beto.page.reload();
  await beto.shows('room-bar', /Reconnecting/);
  assert.equal(await beto.call('roll'), false);

  await server.restart();
  await beto.reaches(({ phase, room }) => phase === 'roll1' && room.connected && room.you === 1);
  await ana.shows('room-bar', /^Room /);
});

test('a stream that dies in silence is noticed and replaced', async () => {
  const server = await start();
  const relay = await relayTo(server);
  const { room, tokens } = await server.game();
  const watcher = await phone(relay, { attributes: `room="${room.id}"` });
  const [dead] = await until(() => relay.streams.size && [...relay.streams]);
  dead.isMuted = true;
  await server.move(room, tokens[0], { type: 'roll' });
  await watcher.reaches(({ roll }) => roll === 1);
  await until(() => relay.streams.size === 1 && !relay.streams.has(dead));
});

test('after kills, reloads and dropped connections at random moments, every browser agrees', async () => {
  const random = seededFractions(2026);
  let server = await start();
  const relay = await relayTo(server);
  const { id, phones } = await lobby(relay, ['Ana', 'Beto', 'Caro'], { attributes: 'doble="false"' });
  await phones[0].press('button-add-computer');
  await phones[0].call('startRoom');
  const failures = seededFractions(7);
  relay.intercept = () => ['unsent', 'unanswered'][Math.floor(failures() * 40)];
  for (const each of phones) await each.autoplay();

  for (let round = 1; round < 10; round++) {
    await phones[0].reaches((state) => state.round >= round, 120_000);
    await sleep(300 * random());
    const victim = phones[Math.floor(3 * random())];
    if (round % 3 === 0) server = await server.stop('SIGKILL').then(server.restart);
    if (round % 3 === 1) relay.cutAll();
    if (round % 3 === 2) await victim.reload().then(victim.autoplay);
  }
  await playToTheEnd(phones);

  const { record } = await server.read(id);
  for (const each of phones) {
    assert.deepEqual(await each.call('history'), [record]);
    await each.shows('status', /checked every die/);
  }
  // Each person rolls twice a turn, so a roll that was made twice would show as a third.
  const peoples = record.turns.filter((_, turn) => turn % 4 < 3);
  assert.deepEqual(
    peoples.map(({ throws }) => throws.length),
    Array(30).fill(2),
  );
});
