import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../support/node/until.js';
import { INSECURE_HOST, playToTheEnd, useRooms } from '../../support/page/rooms.js';

const { start, phone, relayTo } = useRooms();

const WARNING = /^Warning: these dice are not the ones/;

/** Ana plays a computer, through a relay that can forge. It sends whole rooms, unless it `knowsUpdates`. */
async function againstComputer({ knowsUpdates = false, ...options } = {}) {
  const server = await start({ ORIGINS: '*' });
  const relay = Object.assign(await relayTo(server), { knowsUpdates });
  const ana = await phone(relay, { attributes: 'doble="false"', ...options });
  const id = await ana.call('openRoom', 'Ana');
  await ana.press('button-add-computer');
  await ana.reaches(({ seats }) => seats.length === 2);
  return { server, relay, ana, id };
}

const errorsOf = async (ana) => (await ana.heard('error')).map(({ message }) => message).join('\n');

test('a forged die is found at the end, said loudly, and remembered', async () => {
  const { relay, ana } = await againstComputer();
  relay.forge = ({ record }) => {
    const dice = record.turns[2]?.throws[1]?.dice;
    if (dice) dice[4] = (dice[4] % 6) + 1;
  };
  await ana.call('startRoom');
  await playToTheEnd([ana]);
  await ana.shows('room-bar', WARNING);
  assert.match(await errorsOf(ana), /dice cannot be trusted: turn 3, roll 2: die 5/);
  assert.doesNotMatch(await ana.text('status'), /checked every die/);
  relay.forge = () => {};
  await ana.reload();
  await ana.shows('room-bar', WARNING);
});

const FORGERIES = {
  'another commitment': [
    (room) => (room.commitment = 'f'.repeat(64)),
    /commitment is not the one first seen/,
  ],
  "no salt of this browser's": [
    (room) => room.status === 'playing' && (room.salts[0] = 'ground'),
    /salt was left out/,
  ],
  'other salts than at the start': [
    (room) => room.record.turns.length && (room.salts[1] = 'late'),
    /salts are not those seen/,
  ],
};

for (const [forgery, [forge, cause]] of Object.entries(FORGERIES)) {
  test(`${forgery} is said at once, though a reload came between`, async () => {
    const { relay, ana } = await againstComputer();
    await ana.reload();
    relay.forge = forge;
    await ana.call('startRoom');
    await ana.call('roll');
    await ana.shows('room-bar', WARNING);
    assert.match(await errorsOf(ana), cause);
  });
}

test('a move that is changed afterwards is said at once', async () => {
  const { relay, ana } = await againstComputer();
  await ana.call('startRoom');
  relay.forge = ({ record: { turns } }) => turns.length > 1 && (turns[0].box = 'twos');
  await ana.call('roll');
  await until(() => ana.call('score', 'ones'));
  await ana.shows('room-bar', /^Warning: the server undid or changed moves/);
  await ana.page.setOfflineMode(true);
  await ana.shows('room-bar', /No connection/);
});

test('an update that goes back on a finished turn is said at once', async () => {
  const { relay, ana } = await againstComputer({ knowsUpdates: true });
  await ana.call('startRoom');
  let first;
  relay.forge = (update) => {
    if (update.from === 0 && update.turns[0]?.box) first = { ...update.turns[0], box: 'twos' };
    if (update.from === 1) Object.assign(update, { from: 0, turns: [first, ...update.turns] });
  };
  await ana.call('roll');
  await until(() => ana.call('score', 'ones'));
  await ana.shows('room-bar', /^Warning: the server undid or changed moves/);
});

test('an illegal record is refused with its cause, and the table stays as it was', async () => {
  const { relay, ana } = await againstComputer();
  await ana.call('startRoom');
  relay.forge = ({ record }) => record.turns[0]?.throws[0].dice.fill(7);
  await ana.call('roll');
  await ana.shows('room-bar', /Reconnecting/);
  assert.match(await errorsOf(ana), /makes no sense: record: turn 1: dice must be five faces/);
  assert.equal((await ana.state()).roll, 0);
  relay.forge = () => {};
  await ana.reaches(({ roll, room }) => roll === 1 && room.connected);
});

test('on plain http a game is played, and the browser says that it cannot check', async () => {
  const { ana } = await againstComputer({ host: INSECURE_HOST });
  assert.equal(await ana.page.evaluate(() => isSecureContext), false);
  await ana.press('button-send-link');
  await ana.shows('panel', /Copy the link above/);
  await ana.call('startRoom');
  await playToTheEnd([ana]);
  await ana.shows('status', /cannot check the dice/);
  assert.equal(await errorsOf(ana), '');
});
