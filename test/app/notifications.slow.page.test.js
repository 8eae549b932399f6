import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR, useSlowServers } from '../support/node/slow.js';
import { until } from '../support/node/until.js';
import { useApp } from '../support/page/app.js';
import { playTurn } from '../support/page/slow.js';

const open = useApp();
const { start, clock, push, delivered, rowsIn } = useSlowServers();

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1';

/** Beto's app in a game against Ana, before his first turn. */
async function betosApp(server, { prepare, ...options } = {}) {
  const game = await server.slowGame();
  await server.playTurns(game);
  const guests = JSON.stringify({
    format: 'generala-guests',
    version: 1,
    tokens: { [server.url]: game.tokens[1] },
  });
  const app = await open(`${server.url}/app/?generala-room=${game.id}`, {
    ...options,
    async prepare(page) {
      await page.evaluateOnNewDocument((text) => (localStorage['generala::guests'] ??= text), guests);
      await prepare?.(page);
    },
  });
  await app.installed();
  await until(() =>
    app.state().then(
      ({ phase }) => phase === 'roll1',
      () => false,
    ),
  );
  return { app, game };
}

async function turnOn(app) {
  await app.page.evaluate(playTurn);
  await app.shows('roll', /Tell me when to play/);
  await app.press('roll');
  await app.press('button-notify');
  await app.shows('panel', /are on for this device/);
}

/** In the service worker. A press that a script makes may not open or focus a window. */
async function pressNotification(hasWindow) {
  const [notification] = await self.registration.getNotifications();
  if (!hasWindow) self.clients.matchAll = async () => [];
  return new Promise((resolve) => {
    self.clients.openWindow = self.WindowClient.prototype.focus = async (address) => resolve(address);
    const event = new self.NotificationEvent('notificationclick', { notification });
    self.dispatchEvent(Object.assign(event, { waitUntil() {} }));
  });
}

test('the turn, its last hours and the result reach the service worker, and a press opens that game', async () => {
  const [server, subscription] = [await start(), push.subscription()];
  const { app, game } = await betosApp(server, { subscription });
  assert.equal(await app.inShown((widget) => widget.can('notifications')), false);
  assert.deepEqual(await app.page.evaluate(() => window.subscribed), []);
  await turnOn(app);
  assert.deepEqual(await app.page.evaluate(() => window.subscribed), [
    (await server.ask('GET', '/push')).body.publicKey,
  ]);
  async function goHome() {
    await app.page.evaluate(() => history.go(-history.state.depth));
    await until(async () => (await rowsIn('presence')).every(({ seen_at }) => !Number(seen_at)));
  }
  async function assertShown(pattern) {
    await delivered();
    await app.deliver(subscription.messages.at(-1));
    await until(async () => pattern.test((await app.notifications()).join('\n')));
  }
  await goHome();
  await server.playTurns(game);
  await assertShown(/^Your turn against Ana \| Ana \d+ · You \d+$/);
  clock.advance(21.1 * HOUR);
  await assertShown(/^Your turn ends in 3 hours \| Against Ana$/);

  const worker = await (
    await app.context.waitForTarget((target) => target.type() === 'service_worker')
  ).worker();
  await worker.evaluate(pressNotification, true);
  await until(() =>
    app.state().then(
      ({ room }) => room?.id === game.id,
      () => false,
    ),
  );
  await goHome();
  await server.playTurns(game, 19);
  await assertShown(/^(You won against Ana|Ana won|The game ended in a draw) \| Ana \d+ · You \d+$/);
  assert.equal(
    await worker.evaluate(pressNotification, false),
    `${server.url}/app/?generala-room=${game.id}`,
  );
});

test('they stay on through a reload and a sign-out of other devices, until they are turned off', async () => {
  const server = await start();
  const { app, game } = await betosApp(server, { subscription: push.subscription() });
  await turnOn(app);
  await server.signOutOthers(game.tokens[1]);
  await app.page.reload();
  await until(async () => (await rowsIn('subscriptions')).length);
  await app.press('button-menu');
  await app.press('button-notifications');
  await app.press('button-notify');
  await app.shows('panel', /can tell you/);
  await until(async () => !(await rowsIn('subscriptions')).length);
  await app.page.reload();
  await app.shows('roll', /My games/);
  assert.deepEqual(await app.page.evaluate(() => window.subscribed), []);
});

test('an iPhone is told that it needs the home screen, and is asked only once', async () => {
  const { app } = await betosApp(await start(), { prepare: (page) => page.setUserAgent(IPHONE) });
  await app.page.evaluate(playTurn);
  await app.shows('roll', /Tell me when to play/);
  await app.press('roll');
  await app.shows('panel', /Add to Home Screen/);
  await app.press('button-cancel');
  await app.shows('roll', /My games/);
});

test('a browser that blocks them, or a service that the server refuses, is not said to be on', async () => {
  const server = await start({ PUSH_HOSTS: 'push.example' });
  const { app } = await betosApp(server, { subscription: push.subscription() });
  await app.page.evaluate(playTurn);
  await app.shows('roll', /Tell me when to play/);
  await app.press('roll');
  await app.press('button-notify');
  await app.shows('panel', /That did not work/);
  await app.context.overridePermissions(server.url, []);
  await app.press('button-cancel');
  await app.inShown((widget) => widget.showPanel('notifications'));
  await app.shows('panel', /blocks notifications/);
});

test('a server that sends none offers none', async () => {
  const { app } = await betosApp(await start({ PUSH_HOSTS: 'off' }), { subscription: push.subscription() });
  await app.page.evaluate(playTurn);
  await app.shows('roll', /My games/);
  assert.equal(await app.inShown((widget) => widget.can('notifications')), false);
});
