import { Hono } from 'hono';
import type { App } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';
import type { Players } from '../players/players.js';
import { Sweeper } from '../sweeper.js';
import { Computers } from './computers.js';
import { attendDueRooms, type SetNotifications } from './due-rooms.js';
import { RoomStore } from './room-store.js';
import { Rooms } from './rooms.js';
import { ownRoomRoutes, roomRoutes } from './routes.js';
import { Streams } from './streams.js';

/** How often watched rooms are read again: for who is away, and for any change of which no word came. */
const REFRESH_MS = 10_000;
const DUE_CHECK_MS = 1000;
const SWEEP_MS = 3_600_000;
/** A room with no move for this long is not counted among the games. */
const ACTIVE_MS = 10 * 60_000;

export function roomsFeature(
  { settings, store, limits, solver }: Services,
  players: Players,
  setNotifications: SetNotifications,
): Feature {
  const roomStore = new RoomStore(store);
  const rooms: Rooms = new Rooms(roomStore, (room) => {
    streams.show(room);
    computers.see(room);
  });
  const streams = new Streams((ids) => rooms.readAll(ids));
  const computers = new Computers(rooms, solver, settings.computerPause);
  const sweepers = [
    new Sweeper('removing expired rooms', SWEEP_MS, () => roomStore.removeExpired()),
    Sweeper.ofQueue('attending to slow rooms', DUE_CHECK_MS, (limit) =>
      attendDueRooms({ store, roomStore, rooms, setNotifications }, limit),
    ),
  ];
  const routes: App = new Hono();
  routes.route('/rooms', roomRoutes(limits, players, rooms, streams));
  routes.route('/players/me/rooms', ownRoomRoutes(players, rooms));
  let refreshing: NodeJS.Timeout;
  return {
    path: '/',
    routes,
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
      for (const sweeper of sweepers) sweeper.start();
    },
    stop() {
      clearInterval(refreshing);
      for (const sweeper of sweepers) sweeper.stop();
      streams.close();
      computers.stop();
    },
  };
}
