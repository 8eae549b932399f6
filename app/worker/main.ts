import type { RoomNotification } from 'generala-widget/engine';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { StaleWhileRevalidate } from 'workbox-strategies';
import { language } from '../texts/index.js';
import { wordingOf } from './wording.js';

declare const self: ServiceWorkerGlobalScope;
/** The build lists every file with its hash, so a version is installed whole or not at all. */
declare const FILES: PrecacheEntry[];

const inApp = (path: string): string => new URL(path, self.registration.scope).href;

// A link's parameters are for the page, which is the same for all.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// The owner may edit the settings at any time, so they are no part of a version. A change shows at the start after next.
const settings = new StaleWhileRevalidate({ cacheName: `generala-settings-${self.registration.scope}` });
registerRoute(inApp('settings.json'), settings);

self.addEventListener('install', (event) =>
  event.waitUntil(Promise.all(settings.handleAll({ event, request: inApp('settings.json') }))),
);

self.addEventListener('message', ({ data }) => data === 'activate' && void self.skipWaiting());

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => {
  const notification = event.data!.json() as RoomNotification;
  const { title, body } = wordingOf(notification);
  // A game has one notification at a time, and each new one sounds.
  const tagging = { tag: notification.room.id, renotify: true };
  const look = { icon: 'icon-192.png', badge: 'icon-badge.png', lang: language };
  event.waitUntil(self.registration.showNotification(title, { body, ...tagging, ...look }));
});

async function openRoom(room: string): Promise<void> {
  const [open] = await self.clients.matchAll({ type: 'window' });
  if (!open) return void (await self.clients.openWindow(inApp(`?generala-room=${room}`)));
  open.postMessage({ room });
  await open.focus();
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});
