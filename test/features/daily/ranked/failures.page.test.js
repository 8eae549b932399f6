import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useRankedServers } from '../../../support/node/ranked.js';
import { readFixture } from '../../../support/node/files.js';
import { until } from '../../../support/node/until.js';
import {
  comeBack,
  DAY,
  dealt,
  guestTokenOf,
  playOn,
  playRanked,
  pressAction,
  RANKED,
} from '../../../support/page/ranked.js';
import { INSECURE_HOST, useRooms } from '../../../support/page/rooms.js';

const { phone, relayTo } = useRooms();
const { start, clock, command } = useRankedServers();

const reader = (server, options) => phone(server, { attributes: RANKED, ...options });

const errorsOf = async (each) => (await each.heard('error')).map(({ message }) => message).join('\n');

test('a server that is out of reach is said to be, and practice is never taken for the ranked game', async () => {
  const relay = await relayTo(await start());
  relay.intercept = () => 'unsent';
  const ana = await reader(relay);
  await ana.shows('status', /The ranked game cannot be reached\. You can practise/);
  assert.deepEqual([await ana.call('roll'), (await ana.state()).daily], [false, undefined]);
  await ana.press('roll');
  await ana.shows('banner', /Practice/);
  const { daily } = await playOn(ana);
  assert.deepEqual([daily.counts, daily.ranked, await ana.heard('daily')], [false, false, []]);

  relay.intercept = () => {};
  await pressAction(ana, 'today');
  assert.equal(
    (await ana.reaches((state) => state.daily?.ranked && state.daily.day === '2027-03-01')).round,
    1,
  );
});

test('the try appears by itself when the server is back', async () => {
  const relay = await relayTo(await start());
  relay.intercept = () => ({ status: 502, type: 'text/html', text: 'Bad gateway' });
  const ana = await reader(relay);
  await ana.shows('status', /cannot be reached/);
  relay.intercept = () => {};
  await dealt(ana);
});

test('a server from before the ranked game is named to the owner, and not asked again and again', async () => {
  const relay = await relayTo(await start());
  const text = JSON.stringify({
    error: 'there is no such route: check the path in `server` and in the proxy',
  });
  relay.intercept = () => ({ status: 404, type: 'application/json', text });
  const ana = await reader(relay);
  await ana.shows('status', /not working on this site/);
  assert.match(await errorsOf(ana), /or only an older one/);
  await ana.press('roll');
  await playOn(ana);
  assert.equal(ana.requests.filter((address) => address.startsWith(relay.url)).length, 1);
});

test('no local game can be rolled while the ranked chunk is missing', async () => {
  const ana = await phone(await start(), { attributes: 'daily rooms="off"', entry: 'lazy' });
  await ana.page.setOfflineMode(true);
  await ana.page.evaluate(() => void (window.game.ranked = true));
  assert.equal(await ana.call('roll'), false);
  await ana.shows('notice', /./);
  await ana.page.setOfflineMode(false);
  await ana.press('status');
  await dealt(ana);
});

test('ranked with no server is reported, and the game is the ordinary daily one', async () => {
  const ana = await reader(undefined);
  await until(async () => /ranked is ignored/.test(await errorsOf(ana)));
  const { counts, ranked } = (await ana.state()).daily;
  assert.deepEqual([counts, ranked], [true, false]);
});

test('the next visit checks the dice against the secret', async () => {
  const server = await start({ ORIGINS: '*' });
  const [ana, atHome] = [await reader(server), await reader(server, { host: INSECURE_HOST })];
  for (const each of [ana, atHome]) await playRanked(each, 2);
  clock.advance(DAY);
  await ana.page.reload();
  await ana.shows('status', /This browser checked the dice of Mar 1: none was changed/);
  assert.equal(await errorsOf(ana), '');
  await comeBack(atHome);
  await pressAction(atHome, 'today');
  await atHome.shows('status', /cannot check the dice of Mar 1, as the page is not secure/);
});

const FORGERIES = {
  'a die': [
    ({ record }) => {
      const dice = record?.turns[0]?.throws[0].dice;
      if (dice) dice[4] = (dice[4] % 6) + 1;
    },
    /turn 1, roll 1: die 5/,
  ],
  'a secret, with a commitment to fit': [
    (sent) => {
      const HASH_OF_X = '2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881';
      if (sent.secret) Object.assign(sent, { secret: 'x', commitment: HASH_OF_X });
    },
    /the secret does not match the commitment/,
  ],
};

for (const [name, [forge, cause]] of Object.entries(FORGERIES)) {
  test(`a server that changes ${name} is found out, and the warning stays`, async () => {
    const relay = await relayTo(await start());
    relay.forge = forge;
    const ana = await reader(relay);
    await playRanked(ana, 1);
    clock.advance(DAY);
    await ana.page.reload();
    await ana.shows('status', /Warning: the dice of Mar 1 were not the ones/);
    await until(async () => cause.test(await errorsOf(ana)));
    await ana.page.reload();
    await ana.shows('status', /Warning/);
  });
}

test('what version 1 stored of a guest and their dice opens', async () => {
  const { secret, guests, ranked } = JSON.parse(readFixture('ranked-v1.json'));
  const server = await start();
  const relay = await relayTo(server);
  const text = JSON.stringify({ ...(await server.day()), day: '2027-02-28', secret });
  relay.intercept = (path) => path === '/daily/2027-02-28' && { status: 200, type: 'application/json', text };
  const ana = await reader(relay);
  const stored = { 'generala::guests': guests, [`generala::ranked:${relay.url}`]: ranked };
  await ana.page.evaluate(
    (all) => Object.entries(all).forEach(([key, value]) => (localStorage[key] = JSON.stringify(value))),
    stored,
  );
  await ana.page.reload();
  await ana.shows('status', /checked the dice of Feb 28: none was changed/);
  await playRanked(ana, 1);
  const { tokens } = await ana.page.evaluate(() => JSON.parse(localStorage['generala::guests']));
  assert.deepEqual(Object.keys(tokens), [...Object.keys(guests.tokens), relay.url]);
});

test('a guest whom the operator has erased starts afresh', async () => {
  const server = await start();
  const ana = await reader(server);
  await playRanked(ana, 1);
  const token = await guestTokenOf(ana);
  await command('forget', (await server.profile(token)).id);
  await comeBack(ana);
  await ana.reaches(({ round, daily }) => round === 1 && daily?.ranked);
  assert.equal(await guestTokenOf(ana), token);
  await playRanked(ana, 1);
  assert.notEqual(await guestTokenOf(ana), token);
});
