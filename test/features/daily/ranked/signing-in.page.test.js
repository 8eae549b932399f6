import assert from 'node:assert/strict';
import { test } from 'node:test';
import { userToken, useRankedServers } from '../../../support/node/ranked.js';
import { assertComesToMatch, until } from '../../../support/node/until.js';
import { DAY, dealt, guestTokenOf, playRanked, RANKED, setUserToken } from '../../../support/page/ranked.js';
import { useRooms } from '../../../support/page/rooms.js';

const { phone, visit } = useRooms();
const { start, clock, database } = useRankedServers();

const ANA = userToken({ sub: 'reader-17', name: 'Ana' });

const QUESTION_SEEN_MS = 1000;

const reader = (server, token) =>
  phone(server, { attributes: `${RANKED} ${token ? `user-token="${token}"` : ''}` });

const stored = ({ page }) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test('signing in keeps a guest’s days and try, which go on from another device', async () => {
  const server = await start();
  const first = await reader(server);
  await playRanked(first);
  clock.advance(DAY);
  await first.page.reload();
  const { cards } = await playRanked(first, 3);
  await setUserToken(first, ANA);
  await until(async () => !(await guestTokenOf(first)));
  assert.deepEqual((await dealt(first)).cards, cards);

  const second = await reader(server, ANA);
  assert.deepEqual((await dealt(second)).cards, cards);
  await playRanked(second, 1);
  // The first device has not heard of that turn, so its roll must not be made on the next.
  await first.call('roll');
  assert.equal((await first.reaches(({ round }) => round === 5)).roll, 0);
  await playRanked(second);
  assert.equal((await until(async () => (await second.heard('daily'))[0])).streak, 2);
  for (const each of [first, second]) {
    assert.doesNotMatch(
      (await stored(each)) + each.requests.join(),
      new RegExp(`${ANA.split('.')[2]}|reader-17`),
    );
  }
});

test('signing in gives no second try, and signing out leaves nothing of the user', async () => {
  const server = await start();
  const ana = await reader(server, ANA);
  const { totals } = await playRanked(ana);
  await ana.call('showPanel', 'ranking');
  await ana.shows('panel', /Ana \(you\)[^]*In rankings you are Ana/);

  const { result, cards, daily } = await ana.page.evaluate(async () => {
    window.game.removeAttribute('user-token');
    await window.game.updateComplete;
    return window.game.state;
  });
  assert.deepEqual([result, cards, daily], [null, [{}], undefined]);
  assert.doesNotMatch(await ana.text('table'), /\(you\)|you are|Streak/);
  assert.equal((await dealt(ana)).daily.streak, 0);
  assert.deepEqual(await ana.call('history'), []);

  await playRanked(ana, 2);
  await setUserToken(ana, ANA);
  assert.deepEqual((await ana.reaches((state) => state.result)).totals, totals);
  assert.equal((await server.ranking()).players, 1);
});

test('a total is no new best to a user who did better on another device', async () => {
  const server = await start();
  await playRanked(await reader(server, ANA));
  await database.query('update generala_tries set total = 999');
  clock.advance(DAY);
  const phone = await reader(server, ANA);
  await playRanked(phone);
  await phone.shows('result', /gave away/);
  assert.doesNotMatch(await phone.text('result'), /best total yet/);
  await assertComesToMatch(() => phone.page.$eval('>>> [aria-live]', (it) => it.textContent), /999/);
});

test('a window that was still a guest’s lets go of them when another signs them in', async () => {
  const guest = await reader(await start());
  await playRanked(guest, 1);
  const other = await visit(guest.page.url(), { beside: guest });
  await setUserToken(other, ANA);
  await guest.reaches(({ round, daily }) => round === 1 && daily?.ranked);
  assert.equal((await dealt(other)).round, 2);
});

test('a function is asked again when its token expires, and no press is lost', async () => {
  const server = await start();
  const ana = await reader(server);
  const brief = userToken({ sub: 'reader-17', exp: Math.floor(clock.now() / 1000) + 600 });
  await ana.page.evaluate(
    (tokens) => {
      window.left = tokens;
      window.game.userToken = async () =>
        window.left.length > 1 && window.hasExpired ? window.left.pop() : window.left[0];
    },
    [brief, ANA],
  );
  await until(async () => ana.requests.some((address) => address.endsWith('/players/me')));
  await playRanked(ana, 1);
  clock.advance(1_800_000);
  await ana.page.evaluate(() => (window.hasExpired = true));
  await ana.call('roll');
  await ana.reaches(({ round, roll }) => round === 2 && roll === 1);
  assert.deepEqual([await guestTokenOf(ana), await ana.heard('error')], [undefined, []]);
});

const REFUSED = {
  expired: [userToken({ sub: 'a', exp: 1 }), /sign-in has expired/, /expired/],
  forged: [userToken({ sub: 'a' }, { secret: 'another' }), /could not be checked/, /refused/],
  'not a JWT': ['two words', /could not be checked/, /user-token must be a JWT/],
};

for (const [name, [token, status, cause]] of Object.entries(REFUSED)) {
  test(`a token that is ${name} is named as such, and its user is not made a guest`, async () => {
    const ana = await reader(await start(), token);
    await ana.shows('status', status);
    assert.equal(await ana.call('roll'), false);
    const [{ message }] = await ana.heard('error');
    assert.match(message, cause);
    assert.ok(!message.includes(token));
  });
}

test('a function that fails is tried again, and one that gives null means a guest', async () => {
  const ana = await reader(await start(), ANA);
  await ana.page.evaluate(() => {
    window.game.userToken = async () => (window.isUp ? null : Promise.reject(new Error('status 500')));
    window.game.storageKey = 'afresh';
  });
  await ana.shows('status', /could not be checked/);
  await ana.page.evaluate(() => (window.isUp = true));
  await playRanked(ana, 1);
  assert.match(await stored(ana), /generala:afresh:guests/);
});

test('where guests do not play, a visitor is asked to sign in, and then plays', async () => {
  const ana = await reader(await start({ GUESTS: 'off' }));
  await ana.shows('status', /Sign in on this site/);
  await ana.shows('roll', /Practice/);
  assert.deepEqual(await ana.heard('error'), []);
  await setUserToken(ana, ANA);
  await playRanked(ana, 1);
});

test('a player erases themselves after a question, and a user gets no second try by it', async () => {
  const server = await start();
  for (const [token, next] of [
    [undefined, /One try, and the same dice/],
    [ANA, /You have had today’s try/],
  ]) {
    const ana = await reader(server, token);
    await playRanked(ana);
    await ana.call('showPanel', 'ranking');
    await ana.press('button-erase-me');
    await ana.shows('panel', /will be erased from the server for good/);
    assert.equal((await server.ranking()).players, 1);
    await new Promise((resolve) => setTimeout(resolve, QUESTION_SEEN_MS));
    await ana.press('button-confirm');
    await ana.shows('panel', /Nobody has finished yet[^]*Your data has been erased/);
    assert.deepEqual([(await server.ranking()).players, await guestTokenOf(ana)], [0, undefined]);
    await ana.shows('status', next);
    assert.deepEqual(await database.query('select name from generala_players'), []);
  }
});
