import { Computers } from './computers/computers.js';
import { openPorts } from './http/ports.js';
import { Streams } from './http/streams.js';
import { logError } from './log.js';
import { Rooms } from './rooms/rooms.js';
import type { Settings } from './settings.js';
import { openStore, type Store } from './store/store.js';

/** How often watched rooms are read again: for who is away, and for any change of which no word came. */
const REFRESH_MS = 10_000;
const SWEEP_MS = 3_600_000;
/** How long requests, and then the database, may keep a server that was told to stop. */
const LAST_WORDS_MS = 5000;
const CLOSING_MS = 3000;

export interface RunningServer {
  url: string;
  database: Store['opened'];
  metricsUrl?: string;
  /** Ends the streams, answers the requests in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const store = await openStore(settings.database);
  const rooms: Rooms = new Rooms(store, (room) => {
    streams.show(room);
    computers.see(room);
  });
  const streams = new Streams((ids) => rooms.readAll(ids));
  const computers = new Computers(rooms, settings.computerPause);
  const http = await openPorts({ settings, store, rooms, streams }).catch(async (error) => {
    await store.close();
    throw error;
  });

  store.listen((ids) => streams.refresh(ids));
  const sweep = () => void store.removeExpired().catch((error) => logError('removing expired rooms', error));
  const timers = [setInterval(() => streams.keepUp(), REFRESH_MS), setInterval(sweep, SWEEP_MS)];
  sweep();

  async function stop(): Promise<void> {
    timers.forEach(clearInterval);
    streams.close();
    await Promise.all([http.close(LAST_WORDS_MS), computers.stop()]);
    await store.close();
  }
  let stopping: Promise<void> | undefined;
  return {
    url: http.url,
    metricsUrl: http.metricsUrl,
    database: store.opened,
    stop: () => (stopping ??= stop()),
  };
}

/** Every answered move is stored already, so a database that will not close is not waited for. */
export function stopOnSignal(server: Pick<RunningServer, 'stop'>): void {
  function giveUp(error: unknown): never {
    logError('stopping', error);
    process.exit(1);
  }
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => {
      setTimeout(giveUp, LAST_WORDS_MS + CLOSING_MS, 'the database did not close in time').unref();
      server.stop().catch(giveUp);
    });
  }
}
