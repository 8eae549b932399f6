import { Hono } from 'hono';
import { routePath } from 'hono/route';
import type { IncomingMessage } from 'node:http';
import { complaint } from '../../../src/core/check.js';
import { logError } from '../log.js';
import { Refusal, STATUS_BY_CAUSE } from '../refusal.js';
import { StoreError } from '../store/store.js';
import { addressOf, mayBeProxy } from './address.js';
import type { App, RequestContext } from './context.js';
import type { Feature, Services } from './feature.js';
import type { Metrics } from './metrics.js';
import { Warnings } from './warnings.js';

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, DELETE',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-max-age': '7200',
};

const SHARED_ADDRESS =
  'it came through more proxies than TRUST_PROXY says, so all visitors may share one limit';

/** Such as the app. A proxy may change `Host`, and a browser sends `Sec-Fetch-Site` only to a secure address. */
const isOwnPage = ({ headers }: IncomingMessage): boolean =>
  headers['sec-fetch-site'] === 'same-origin' || headers.origin === `http://${headers.host}`;

/** What every request goes through, and the routes. */
export function createApp(
  { settings, store, limits }: Services,
  features: Feature[],
  metrics?: Metrics,
): App {
  const app: App = new Hono();
  const [ofOrigins, ofProxies] = [new Warnings('refusing a page'), new Warnings('limiting a request')];

  /** The page cannot read this refusal, so only the log can tell its owner. */
  function refuseOrigin(origin: string): never {
    ofOrigins.log(complaint('its site', origin, 'among ORIGINS'));
    throw new Refusal('origin', 'this site is not among ORIGINS');
  }

  function answerRefusal({ cause, message, retryAfter }: Refusal, c: RequestContext): Response {
    const status = STATUS_BY_CAUSE[cause];
    if (status === 429 && mayBeProxy(c.env.incoming, settings.proxies)) ofProxies.log(SHARED_ADDRESS);
    if (retryAfter) c.header('retry-after', String(retryAfter));
    return c.json({ error: message, cause }, status);
  }

  if (metrics) app.use(metrics.measureRequest);

  // The headers go on Node's own response, which a stream writes to directly.
  app.use((c, next) => {
    const { incoming, outgoing } = c.env;
    const { origin, authorization = '' } = incoming.headers;
    outgoing.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    if (origin && !isOwnPage(incoming) && !settings.servesOrigin(origin)) refuseOrigin(origin);
    if (origin) outgoing.setHeader('access-control-allow-origin', origin);
    c.set('address', addressOf(incoming, settings.proxies));
    c.set('token', /^Bearer +(\S+)$/i.exec(authorization)?.[1]);
    // A refused preflight would reach the page as a lost connection. The request after it is counted.
    if (incoming.method !== 'OPTIONS') limits.countRequest(c.get('address'), c.get('token'));
    return next();
  });

  app.options('*', (c) => c.body(null, 204, PREFLIGHT));

  app.get('/health', async (c) => {
    await store.checkHealth();
    return c.json({ ok: true });
  });

  for (const { path, routes } of features) app.route(path, routes);

  app.notFound(() => {
    throw new Refusal('no_route', 'there is no such route: check the path in `server` and in the proxy');
  });

  app.onError((error, c) => {
    if (error instanceof Refusal) return answerRefusal(error, c);
    logError(`${c.req.method} ${routePath(c)}`, error);
    return error instanceof StoreError
      ? c.json({ error: 'the database does not answer' }, 503)
      : c.json({ error: 'the server failed' }, 500);
  });
  return app;
}
