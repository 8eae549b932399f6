import { Hono } from 'hono';
import * as v from 'valibot';
import { bodyOf, text } from '../http/bodies.js';
import type { App } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';
import { Warnings } from '../http/warnings.js';
import type { Players } from '../players/players.js';
import { Refusal, refuseUnless } from '../refusal.js';
import type { SetNotifications } from '../rooms/due-rooms.js';
import { Sweeper } from '../sweeper.js';
import { keysIn } from './keys.js';
import { setInOutbox, countWaiting } from './outbox.js';
import { Sender } from './sender.js';
import { insistOnKeys, subscribe } from './subscriptions.js';

const DUE_CHECK_MS = 1000;

const ascii = (longest: number) => v.pipe(text(longest), v.regex(/^[!-~]+$/, 'it must be printable ASCII'));

/** What a browser's `PushSubscription` gives as JSON. */
const SUBSCRIBING = v.object({
  endpoint: ascii(2000),
  keys: v.object({ p256dh: ascii(100), auth: ascii(100) }),
});

/** Notifications by Web Push. `setNotifications` is how rooms hand theirs over. */
export function pushFeature(
  { store, settings }: Services,
  players: Players,
): Feature & { setNotifications: SetNotifications } {
  const { isPushHost } = settings;
  const keys = keysIn(store);
  const sender = isPushHost && new Sender(store, keys, isPushHost);
  const sweeper =
    sender && Sweeper.ofQueue('sending notifications', DUE_CHECK_MS, (limit) => sender.sendDue(limit));
  const warnings = new Warnings('refusing a subscription');
  const routes: App = new Hono();

  routes.get('/push', async (c) => {
    refuseUnless(isPushHost, 'no_push', 'this server sends no notifications');
    return c.json({ publicKey: (await keys()).publicKey });
  });

  routes.post('/players/me/subscriptions', async (c) => {
    const subscription = await bodyOf(c.env.incoming, SUBSCRIBING);
    const { id: playerId } = await players.stored(c);
    const { endpoint } = subscription;
    if (!isPushHost?.(endpoint)) {
      if (isPushHost && URL.canParse(endpoint))
        warnings.log(`${new URL(endpoint).origin} is not among PUSH_HOSTS`);
      throw new Refusal('no_push', 'the endpoint is not an https address at one of PUSH_HOSTS');
    }
    insistOnKeys(subscription);
    const origin = c.req.header('origin') ?? '';
    const site = origin.startsWith('https://') && URL.canParse(origin) ? origin : null;
    return c.json({ id: await store.transact((db) => subscribe(db, playerId, subscription, site)) }, 201);
  });

  routes.delete('/players/me/subscriptions/:id{[0-9a-f]{64}}', async (c) => {
    const { id: playerId } = await players.asking(c);
    await store.write((db) =>
      db
        .deleteFrom('generala_subscriptions')
        .where('id', '=', c.req.param('id'))
        .where('player_id', '=', playerId)
        .execute(),
    );
    return c.json({});
  });

  return {
    path: '/',
    routes,
    setNotifications: sender ? setInOutbox : async () => {},
    gauges: [
      {
        name: 'generala_notifications_waiting',
        help: 'Notifications in the database that no push service has taken yet.',
        read: () => countWaiting(store),
      },
    ],
    start: () => sweeper?.start(),
    async stop() {
      sweeper?.stop();
      await sender?.stop();
    },
  };
}
