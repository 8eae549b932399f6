import { browserStorage } from '../../storage/browser-storage.js';
import { Store } from '../../storage/store.js';
import { parameterOf } from '../../ui/base/page-address.js';
import type { WidgetHost } from '../../ui/feature.js';
import { LastRoom } from './last-room.js';

/** The query parameter that an invitation adds. */
export const ROOM_PARAMETER = 'generala-room';

export interface RoomSettings {
  server?: string;
  rooms: boolean;
  room?: string;
}

/** The page's server, under its storage settings. */
export interface ServerSettings {
  server: string;
  lastRoom: LastRoom;
  /** The room of the page's address, or else the one to go back to, as the page opened. */
  awaited: string | undefined;
}

/** Makes a function that gives the host's settings, as the same object until one changes, or none if it has no rooms. */
export function trackServer(host: WidgetHost & RoomSettings): () => ServerSettings | undefined {
  let known: { key: string; settings: ServerSettings } | undefined;
  return () => {
    const { server, rooms, storageKey = '', persist, ownerDocument } = host;
    if (!server || !rooms) return undefined;
    const key = JSON.stringify([server, storageKey, persist]);
    if (known?.key !== key) {
      const store = (area: 'own' | 'shared') =>
        new Store(storageKey, persist ? browserStorage[area] : undefined);
      const lastRoom = new LastRoom(server, store('own'), store('shared'));
      const awaited = parameterOf(ownerDocument, ROOM_PARAMETER) || lastRoom.room;
      known = { key, settings: { server, lastRoom, awaited } };
    }
    return known.settings;
  };
}
