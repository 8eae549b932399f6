import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { NUMBER_BOXES } from '../../support/games.js';
import { until } from '../../support/node/until.js';
import { OWN_LAYOUT } from '../../support/page/browser.js';
import { playToTheEnd, RESULT_SEEN_MS, useRooms } from '../../support/page/rooms.js';

const { start, database, phone, game } = useRooms();

const LAID_OUT = { inside: OWN_LAYOUT, attributes: 'doble="false"' };

test('a room is opened, joined and started in the lobby panel over an own layout', async () => {
  const server = await start();
  const ana = await phone(server, LAID_OUT);
  await ana.press('button-invite');
  await ana.type('own-name', 'Ana');
  await ana.press('button-open-room');
  const { id } = (await ana.reaches(({ room }) => room)).room;
  const beto = await phone(server, { ...LAID_OUT, entry: 'lazy', query: `?generala-room=${id}` });
  await beto.type('own-name', 'Beto\n');
  await ana.shows('member', /^Ana you · host Beto$/);
  await ana.press('button-start');
  await ana.shows('status', /^Your turn\. Roll the dice\.$/);
  await beto.shows('status', /^Ana’s turn\.$/);
  assert.deepEqual(
    [await ana.text('panel'), await beto.text('panel'), await ana.page.$('>>> [part~="table"]')],
    ['', '', null],
  );
});

test('a turn is played by presses on the parts, and shows in the other’s parts', async () => {
  const {
    phones: [ana, beto],
  } = await game(await start(), ['Ana', 'Beto'], LAID_OUT);
  await ana.press('roll');
  const { dice } = await ana.reaches(({ phase }) => phase === 'roll2');
  await ana.press('die');
  await beto.reaches(({ held }) => held[0]);
  assert.deepEqual(
    await beto.page.$$eval('generala-dice >>> button', (all) =>
      all.map((die) => [die.ariaLabel, die.ariaPressed]),
    ),
    dice.map((face, die) => [`Die showing ${face}`, `${die === 0}`]),
  );
  await ana.press(`box-${NUMBER_BOXES[dice[0] - 1]}`);
  await beto.shows('status', /Your turn/);
  await beto.press('roll');
  await ana.reaches(({ seat, roll }) => seat === 1 && roll === 1);
});

test('the end of a room’s game shows in the parts, and leads to a rematch', async () => {
  const { id, phones } = await game(await start(), ['Ana', 'Beto'], LAID_OUT);
  const [ana, beto] = phones;
  await playToTheEnd(phones);
  await ana.shows('status', /checked every die/);
  await sleep(RESULT_SEEN_MS);
  await (await beto.page.$('generala-result >>> [part~="button-rematch"]')).click();
  await ana.reaches(({ room }) => room.id !== id);
  await ana.shows('member', /Ana.*Beto/);
});

test('a script lets the computer stand in for a player who has gone', async () => {
  const server = await start();
  const {
    id,
    phones: [ana, beto],
  } = await game(server, ['Ana', 'Beto'], LAID_OUT);
  assert.equal(await beto.call('can', 'stand-in'), false);
  await ana.page.close();
  await database.age(id, 120_000);
  await until(() => beto.call('press', 'stand-in'));
  await beto.shows('room-bar', /computer plays for Ana/);
});

test('a script takes a seat back from the computer', async () => {
  const server = await start();
  const {
    id,
    phones: [, beto],
  } = await game(server, ['Ana', 'Beto'], LAID_OUT);
  assert.equal(await beto.call('can', 'come-back'), false);
  await beto.press('button-room');
  await beto.press('button-play-for-me');
  await until(() => beto.call('press', 'come-back'));
  await until(async () => !(await server.read(id)).members[1].standIn);
});
