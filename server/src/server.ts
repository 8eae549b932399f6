import { createFeatures } from './features.js';
import { Limits } from './http/limits.js';
import { openPorts } from './http/ports.js';
import { logError } from './log.js';
import type { Settings } from './settings.js';
import { Solver } from './solver/solver.js';
import { openStore } from './store/store.js';

/** How long requests, and then the database, may keep a server that was told to stop. */
const LAST_WORDS_MS = 5000;
const CLOSING_MS = 3000;

export interface RunningServer {
  url: string;
  /** Which database was opened, and whether no server had used it before. */
  database: { place: string; isNew: boolean };
  metricsUrl?: string;
  /** Ends the streams, answers the requests in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { store, isNew } = await openStore(settings.database);
  const services = { settings, store, limits: new Limits(settings.rateLimit), solver: new Solver() };
  const features = createFeatures(services);
  const http = await openPorts(services, features).catch(async (error) => {
    await store.close();
    throw error;
  });
  for (const feature of features) feature.start?.();

  async function stop(): Promise<void> {
    const stopped = features.map(async (feature) => feature.stop?.());
    // A try's last move needs the solver.
    await Promise.all([...stopped, http.close(LAST_WORDS_MS)]);
    await Promise.all([services.solver.stop(), store.close()]);
  }
  let stopping: Promise<void> | undefined;
  return {
    url: http.url,
    metricsUrl: http.metricsUrl,
    database: { place: store.place, isNew },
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
