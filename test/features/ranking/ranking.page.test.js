import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromBox, userToken, useRankedServers } from '../../support/node/ranked.js';
import { until } from '../../support/node/until.js';
import { violationsOn } from '../../support/page/browser.js';
import { DAY, dealt, playRanked, RANKED, showsInRanking } from '../../support/page/ranked.js';
import { useRooms } from '../../support/page/rooms.js';

const { phone, relayTo } = useRooms();
const { start, clock } = useRankedServers();

const ODD_NAME = `<b>Ñato</b> ${'W'.repeat(28)}`;

async function fill(server, players) {
  for (let index = 0; index < players; index++) {
    const token = userToken({ sub: `${index}`, name: index ? `Reader ${index}` : ODD_NAME });
    await server.playTry(token, { choose: fromBox(index % 9) });
  }
}

const rowsIn = ({ page }, tag) =>
  page.$$eval(`${tag} >>> [part~="ranking-row"]`, (rows) =>
    rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim())),
  );

for (const entry of ['single', 'lazy']) {
  test(`the element shows today’s ranking with or without a game, and a try as soon as it ends: ${entry}`, async () => {
    const server = await start();
    const before = `<generala-ranking for="g"></generala-ranking><generala-ranking id="alone" lang="es" server="${server.url}"></generala-ranking>`;
    const ana = await phone(server, { attributes: `id="g" ${RANKED}`, before, entry });
    await showsInRanking(ana, /Today’s ranking No\. 1 · March 1 Nobody has finished yet/);
    await fill(server, 2);
    await playRanked(ana);
    await showsInRanking(ana, /of 3 players[^]*\(you\)/);
    await showsInRanking(ana, /<b>Ñato<\/b>/);
    const rows = await until(() => rowsIn(ana, '#alone').then((found) => found.length === 3 && found));
    const { top } = await server.ranking();
    assert.deepEqual(
      rows.map(([rank, name, total, givenAway]) => [
        Number(rank),
        name.replace(' (vos)', ''),
        Number(total),
        givenAway,
      ]),
      top.map(({ rank, name, total, givenAway }) => [
        rank,
        name,
        total,
        givenAway.toFixed(1).replace('.', ','),
      ]),
    );
    assert.equal(rows.filter(([, name]) => name.endsWith('(vos)')).length, 1);
    assert.deepEqual(await ana.heard('error'), []);
  });
}

test('the element says when it has no server, or cannot reach it, and tries again', async () => {
  const relay = await relayTo(await start());
  relay.intercept = () => 'unsent';
  const before = `<generala-ranking server="${relay.url}" user-token="a.b.c"></generala-ranking><generala-ranking></generala-ranking>`;
  const ana = await phone(undefined, { before });
  await showsInRanking(ana, /cannot be reached/);
  const errors = await until(() => ana.heard('error').then((all) => all.length === 2 && all));
  assert.match(
    errors
      .map(({ message }) => message)
      .sort()
      .join(),
    /in no game's layout[^]*out of reach/,
  );
  relay.intercept = () => {};
  await ana.press('button-retry');
  await showsInRanking(ana, /Nobody has finished yet/);
});

test('the panel turns to earlier days, one of which may have had no game', async () => {
  const server = await start();
  await fill(server, 2);
  clock.advance(2 * DAY);
  const ana = await phone(server, { attributes: RANKED });
  await dealt(ana);
  await ana.call('showPanel', 'ranking');
  await ana.shows('panel', /No\. 3 · March 3 Nobody has finished yet/);
  await ana.press('button-later-ranking');
  await ana.press('button-earlier-ranking');
  await ana.shows('panel', /No\. 2 · March 2 Nobody finished that day/);
  for (let presses = 0; presses < 2; presses++) await ana.press('button-earlier-ranking');
  await ana.shows('panel', /No\. 1 · March 1 2 players have finished/);
});

test('the ranked ending, the panel and the element fit, and are clean under axe', async () => {
  const server = await start();
  await fill(server, 12);
  const looks = [
    ['lang="es" color-scheme="dark"', { width: 320, height: 568 }],
    ['lang="pt" color-scheme="light"', { width: 640, height: 360 }],
  ];
  for (const [look, viewport] of looks) {
    const before = '<generala-ranking for="g"></generala-ranking>';
    const ana = await phone(server, { attributes: `id="g" ${RANKED} ${look}`, before, viewport });
    async function assertClean() {
      await ana.page.evaluate(() => window.game.shadowRoot.getAnimations().forEach((it) => it.finish()));
      assert.deepEqual(await violationsOn(ana.page, 'main'), []);
      assert.equal(await ana.page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      assert.doesNotMatch(await ana.text('table'), /\{\w+\}|undefined/);
    }
    await playRanked(ana);
    await showsInRanking(ana, /\((vos|você)\)/);
    await assertClean();
    await ana.press('button-ranking');
    await ana.press('button-erase-me');
    await assertClean();
    const body = await ana.page.$eval(
      '>>> dialog .body',
      ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth,
    );
    assert.equal(body, 0);
  }
});
