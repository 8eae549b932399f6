import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from '../support/node/server.js';
import { useSlowServers } from '../support/node/slow.js';
import { until } from '../support/node/until.js';
import { useApp } from '../support/page/app.js';
import { emulate, scriptDice, violationsOn } from '../support/page/browser.js';
import { playTurn, setHidden } from '../support/page/slow.js';

const open = useApp();
const { start, clock, push } = useSlowServers();

const panelOn = (app) =>
  app.inShown((widget) => widget.shadowRoot.querySelector('dialog[open] h2')?.innerText);

/** Opens a slow room's link, and joins as Beto, who is then in turn. */
async function joined(server, options) {
  const { token } = await server.newGuest();
  const { id } = (await server.openSlow(token)).room;
  const app = await open(`${server.url}/?generala-room=${id}`, options);
  await app.type('own-name', 'Beto');
  await app.press('button-join');
  const room = await until(() => server.read(id).then((now) => now.members[1] && now));
  await server.move(room, token, { type: 'start' });
  const game = { id, tokens: [token] };
  await server.playTurns(game);
  await until(async () => (await app.state()).phase === 'roll1');
  // The app goes back a step as the lobby closes, which would add to a test's own steps.
  await until(() => app.page.evaluate(() => history.state.depth === 2));
  return { app, game };
}

test('the first screen shows what is under way behind each button, after a reload too', async () => {
  const server = await start();
  const { app } = await joined(server);
  await app.page.evaluate(() => history.go(-history.state.depth));
  await app.press('#play');
  await app.press('button-start');
  await app.inShown(scriptDice);
  await app.press('roll');
  await app.page.click('generala-game .back');
  await app.press('#pad');
  await app.press('button-start');
  await app.inShown((pad) => pad.write(0, 'fives', 15));
  await app.page.click('generala-scorepad .back');
  await app.press('#today');
  await app.press('roll');
  await until(async () => (await app.state()).roll);
  await app.back();
  for (let visit = 0; visit < 2; visit++) {
    await app.shows('#play', /Under way: round 1 · 0 – 0/);
    await app.shows('#today', /Under way: round 1 · 0$/);
    await app.shows('#friends', /your turn in one game/);
    await app.shows('#pad', /Under way: round 1 · 15 – 0/);
    await app.page.reload();
  }
});

test('an app that stays open shows the day’s result, and the next day offers a new game', async () => {
  const server = await start();
  const app = await open(server.url);
  await app.press('#today');
  await until(async () => (await app.state()).daily?.ranked);
  await app.inShown(async (game) => {
    const boxes = 'ones twos threes fours fives sixes escalera full poker generala doble'.split(' ');
    for (game.pace = 'instant'; !game.state.result; await new Promise((resolve) => setTimeout(resolve, 5)))
      if (game.state.roll) boxes.some((box) => game.score(box));
      else game.roll();
  });
  await app.back();
  await app.shows('#today', /Played: \d+ points/);
  await setHidden(app, true);
  clock.advance(DAY);
  await setHidden(app, false);
  await app.shows('#today', /The same dice for everyone/);
  await app.press('#today');
  assert.equal((await app.state()).daily.day, '2027-03-02');
});

test('Back closes a panel, then the room, then the list, and the link is not followed again', async () => {
  const server = await start();
  const { app, game } = await joined(server);
  await app.inShown((widget) => widget.showPanel('log'));
  await until(() => app.page.evaluate(() => history.state.depth === 3));
  await app.back();
  await until(async () => !(await panelOn(app)));
  await app.page.reload();
  await until(() =>
    app.state().then(
      ({ room }) => room?.id === game.id,
      () => false,
    ),
  );
  await app.back();
  await until(async () => (await panelOn(app)) === 'My games');
  await app.back();
  await app.shows('#friends', /With friends/);
  assert.deepEqual(await app.page.evaluate(() => [location.search, document.activeElement.id]), [
    '',
    'friends',
  ]);

  await app.page.evaluate(() => history.forward());
  await app.press('button-devices');
  await app.press('button-close');
  await until(async () => (await panelOn(app)) === 'My games');
  await app.press('button-close');
  await until(() => app.page.evaluate(() => history.state === null));
  await app.shows('#play', /Play/);
});

const LOOKS = [
  { language: 'en', scheme: 'light', viewport: { width: 320, height: 568 } },
  { language: 'es-AR', scheme: 'dark', viewport: { width: 360, height: 640 } },
  { language: 'pt-BR', scheme: 'light', viewport: { width: 640, height: 360 } },
];

for (const { scheme, ...look } of LOOKS) {
  test(`every new screen is clean under axe, and fits: ${look.language}`, async () => {
    const server = await start();
    const prepare = (page) =>
      emulate(page, { 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' });
    const { app } = await joined(server, { ...look, prepare, subscription: push.subscription() });
    async function assertClean() {
      assert.deepEqual(await violationsOn(app.page), []);
      const isWide = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.localName);
      assert.deepEqual(await app.page.$$eval('>>> :is(html, main, .body)', isWide), []);
      await app.page
        .$$eval('>>> [part="table"]', (all) => all.map((it) => it.innerText).join())
        .then((text) => assert.doesNotMatch(text, /\{\w+\}|undefined/));
    }
    await app.page.evaluate(playTurn);
    await until(() => app.inShown((game) => game.can('notifications')));
    for (const panel of ['notifications', 'react', 'room', 'my-games', 'devices']) {
      assert.equal(await app.inShown((game, name) => game.showPanel(name), panel), true);
      await assertClean();
    }
    await app.press('button-show-code');
    await app.shows('code', /-/);
    await assertClean();
    await app.inShown((game) => game.leaveRoom());
    await app.press('button-new-room');
    await assertClean();
    await app.page.evaluate(() => history.go(-history.state.depth));
    await app.shows('#play', /./);
    assert.equal(await app.page.evaluate(() => document.documentElement.lang), look.language);
    await assertClean();
  });
}
