import { Hono, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { ROOM_STATUSES } from '../../../src/core/game/state.js';
import type { App } from './context.js';
import type { Streams } from './streams.js';
import { Refusal, STATUS_BY_CAUSE } from '../refusal.js';
import type { Store } from '../store/store.js';

/** A room with no move for this long is not counted among the games. */
const ACTIVE_MS = 10 * 60_000;

/** These gauges are named as counters, which Prometheus's own checks refuse. Others give the same by type. */
const MISNAMED = ['handles', 'requests', 'resources'].map((kind) => `nodejs_active_${kind}_total`);

export interface Metrics {
  measureRequest: MiddlewareHandler;
  /** Serves `/metrics`. */
  app: App;
}

function measuringRequests(registry: Registry): MiddlewareHandler {
  const registers = [registry];
  const requests = new Counter({
    name: 'generala_requests_total',
    help: 'Requests that were answered.',
    labelNames: ['route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'generala_request_duration_seconds',
    help: 'Time until the answer, or until a stream is open.',
    labelNames: ['route'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });
  const refusals = new Counter({
    name: 'generala_refusals_total',
    help: 'Requests that were refused.',
    labelNames: ['cause'],
    registers,
  });
  // An alert on a rate misses a series' first event unless the series was there before.
  for (const cause of Object.keys(STATUS_BY_CAUSE)) refusals.inc({ cause }, 0);

  return async (c, next) => {
    const stopTimer = durations.startTimer();
    await next();
    // The route's pattern and never the path, which holds a room's id or whatever a stranger wrote.
    const pattern = routePath(c, -1);
    const route = c.req.method === 'OPTIONS' ? 'preflight' : pattern === '/*' ? 'unknown' : pattern;
    stopTimer({ route });
    requests.inc({ route, status: c.res.status });
    if (c.error instanceof Refusal) refusals.inc({ cause: c.error.cause });
  };
}

/** These are read at each scrape. */
function addGauges(registry: Registry, store: Store, streams: Streams): void {
  const registers = [registry];
  new Gauge({
    name: 'generala_open_streams',
    help: 'Event streams that are open on this server.',
    registers,
    collect() {
      this.set(streams.count);
    },
  });
  new Gauge({
    name: 'generala_games',
    help: 'Rooms in the database with a move in the last ten minutes.',
    labelNames: ['status'],
    registers,
    async collect() {
      const counts = await store.countMovedSince(Date.now() - ACTIVE_MS).catch(() => undefined);
      this.reset();
      if (counts) for (const status of ROOM_STATUSES) this.set({ status }, counts[status]);
    },
  });
  new Gauge({
    name: 'generala_database_up',
    help: '1 while the database can be read and written, as /health says.',
    registers,
    async collect() {
      this.set(
        await store.checkHealth().then(
          () => 1,
          () => 0,
        ),
      );
    },
  });
}

/** No label holds a name, an address or an id. */
export function createMetrics(store: Store, streams: Streams): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  addGauges(registry, store, streams);
  const app: App = new Hono();
  app.get('/metrics', async (c) =>
    c.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
  );
  return { measureRequest: measuringRequests(registry), app };
}
