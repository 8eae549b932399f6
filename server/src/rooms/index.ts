import type { Feature, Services } from '../http/feature.js';
import { Sweeper } from '../sweeper.js';
import { Computers } from './computers.js';
import { RoomStore } from './room-store.js';
import { Rooms } from './rooms.js';
import { roomRoutes } from './routes.js';
import { Streams } from './streams.js';

/** How often watched rooms are read again: for who is away, and for any change of which no word came. */
const REFRESH_MS = 10_000;
const SWEEP_MS = 3_600_000;
/** A room with no move for this long is not counted among the games. */
const ACTIVE_MS = 10 * 60_000;

export function roomsFeature({ settings, store, limits, solver }: Services): Feature {
  const roomStore = new RoomStore(store);
  const rooms: Rooms = new Rooms(roomStore, (room) => {
    streams.show(room);
    computers.see(room);
  });
  const streams = new Streams((ids) => rooms.readAll(ids));
  const computers = new Computers(rooms, solver, settings.computerPause);
  const sweeper = new Sweeper('removing expired rooms', SWEEP_MS, () => roomStore.removeExpired());
  let refreshing: NodeJS.Timeout;
  return {
    path: '/rooms',
    routes: roomRoutes(rooms, streams, limits),
    gauges: [
      {
        name: 'generala_open_streams',
        help: 'Event streams that are open on this server.',
        read: () => streams.count,
      },
      {
        name: 'generala_games',
        help: 'Rooms in the database with a move in the last ten minutes.',
        label: 'status',
        read: () => roomStore.countMovedSince(Date.now() - ACTIVE_MS),
      },
    ],
    start() {
      store.listen((ids) => streams.refresh(ids));
      refreshing = setInterval(() => streams.keepUp(), REFRESH_MS);
      sweeper.start();
    },
    stop() {
      clearInterval(refreshing);
      sweeper.stop();
      streams.close();
      computers.stop();
    },
  };
}
