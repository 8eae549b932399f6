import { Hono, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Refusal, STATUS_BY_CAUSE } from '../refusal.js';
import type { App } from './context.js';
import type { Feature, FeatureGauge, Services } from './feature.js';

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

const gaugesOf = ({ store, solver }: Services): FeatureGauge[] => [
  {
    name: 'generala_database_up',
    help: '1 while the database can be read and written, as /health says.',
    read: () =>
      store.checkHealth().then(
        () => 1,
        () => 0,
      ),
  },
  {
    name: 'generala_solver_waiting',
    help: "Computers' steps and finished tries that wait for this server's solver.",
    read: () => solver.waiting,
  },
];

function addGauge(registry: Registry, gauge: FeatureGauge): void {
  const { name, help, label } = gauge;
  new Gauge({
    name,
    help,
    labelNames: label ? [label] : [],
    registers: [registry],
    async collect() {
      const found = await Promise.resolve(gauge.read()).catch(() => ({}));
      if (typeof found === 'number') return this.set(found);
      // A gauge with no label would be reset to 0, which is not the same as unknown.
      if (label) this.reset();
      else this.remove();
      for (const [value, count] of Object.entries<number>(found)) this.set({ [label!]: value }, count);
    },
  });
}

/** No label holds a name, an address or an id. */
export function createMetrics(services: Services, features: Feature[]): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  for (const gauge of [...features.flatMap(({ gauges = [] }) => gauges), ...gaugesOf(services)])
    addGauge(registry, gauge);
  const app: App = new Hono();
  app.get('/metrics', async (c) =>
    c.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
  );
  return { measureRequest: measuringRequests(registry), app };
}
