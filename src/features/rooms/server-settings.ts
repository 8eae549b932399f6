import { browserStorage } from '../../storage/browser-storage.js';
import { Store } from '../../storage/store.js';
import {
  DEVICE_PARAMETER,
  LEAGUE_PARAMETER,
  parameterOf,
  ROOM_PARAMETER,
} from '../../ui/base/page-address.js';
import type { PlayerSettings } from '../../ui/base/player-controller.js';
import type { GameWidget } from '../../ui/feature.js';
import { LastRoom } from './last-room.js';
import { isUnsettled, roomsIn, seatStatusIn } from './seat-status.js';

export interface RoomSettings extends PlayerSettings {
  rooms: boolean;
  notifications: boolean;
  room?: string;
}

/** The page's server, under its storage settings. */
export interface ServerSettings {
  server: string;
  lastRoom: LastRoom;
  /** The room of the page's address, or else the one to go back to, as the page opened. */
  awaited: string | undefined;
  /** As the page opened, the server had yet to hear of a Leave, or to tell how a game ended. */
  hasUnsettledSeats: boolean;
}

/** Makes a function that gives the host's settings, as the same object until one changes, or none if it has no rooms. */
export function trackServer(game: GameWidget<RoomSettings>): () => ServerSettings | undefined {
  let known: { key: string; settings: ServerSettings } | undefined;
  return () => {
    const { server, rooms, storageKey = '', persist, ownerDocument } = game.host;
    if (!server || !rooms) return undefined;
    const key = JSON.stringify([server, storageKey, persist]);
    if (known?.key !== key) {
      const store = (area: 'own' | 'shared') =>
        new Store(storageKey, persist ? browserStorage[area] : undefined);
      const shared = store('shared');
      const statusIn = (id: string) => seatStatusIn(shared, server, id);
      const lastRoom = new LastRoom(server, store('own'), shared);
      const last = lastRoom.room;
      const isFromLink =
        game.selection.config.isFromLink ||
        [LEAGUE_PARAMETER, DEVICE_PARAMETER].some((name) => parameterOf(ownerDocument, name));
      // A room that was not found is looked for out of sight, as it has most likely expired.
      const goesBack = last && !isFromLink && !statusIn(last).missingAt;
      const awaited = parameterOf(ownerDocument, ROOM_PARAMETER) || (goesBack ? last : undefined);
      const hasUnsettledSeats = roomsIn(shared, server).map(statusIn).some(isUnsettled);
      known = { key, settings: { server, lastRoom, awaited, hasUnsettledSeats } };
    }
    return known.settings;
  };
}
