// The browser's side of Web Push. The service worker is the page's: the widget registers none.
import type { Player } from '../../../client/player.js';
import { ask } from '../../../client/request.js';
import { check, checkObject } from '../../../core/check.js';

const readText = (name: string) => (sent: unknown) => {
  checkObject('the answer', sent);
  const text = sent[name];
  check(typeof text === 'string' && /^[\w-]+$/.test(text), name, text, 'a short text');
  return text;
};

/** An iPad calls itself a Mac. */
export const needsHomeScreen = (): boolean =>
  (/iPhone|iPad/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)) &&
  !matchMedia('(display-mode: standalone)').matches;

export const canSubscribe = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const askPublicKey = (server: string): Promise<string> =>
  ask(server, '/push', { read: readText('publicKey') });

async function pushManager(): Promise<PushManager> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) throw new Error('notifications need a service worker, and the page has registered none');
  return registration.pushManager;
}

/** Subscribes, or renews the subscription that there is. Gives the server's id for it. */
export async function subscribe(player: Player, publicKey: string): Promise<string | undefined> {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const subscription = await manager.subscribe(options).catch(async (error: Error) => {
    // There is one for another key, as when the server has a new database.
    if (error.name !== 'InvalidStateError') throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
  return player.askIfKnown('/players/me/subscriptions', {
    body: subscription.toJSON(),
    read: readText('id'),
  });
}

/** Either half is enough: a server that has not heard is told by the push service. */
export async function unsubscribe(player: Player, id: string | undefined): Promise<void> {
  const inBrowser = async () => (await (await pushManager()).getSubscription())?.unsubscribe();
  const onServer = () =>
    player.askIfKnown(`/players/me/subscriptions/${id}`, { method: 'DELETE', read: () => {} });
  await Promise.any([inBrowser(), ...(id ? [onServer()] : [])]);
}
