import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { fileURLToPath } from 'node:url';
import type { App, RequestContext } from '../http/context.js';
import type { Feature, Services } from '../http/feature.js';

/** The folder that holds `app`, which the build copies beside the server's code. */
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** A file that has a hash in its name never changes. */
const HASHED = /-[\da-f]{8}\.\w+$/;

/** It is relative, as a proxy may put a path in front. */
const toApp = (c: RequestContext) => c.redirect(`app/${new URL(c.req.url).search}`);

/** Serves the installable app, and tells it that this is its server. */
export function appFeature({ settings }: Services): Feature {
  const routes: App = new Hono();
  routes.get('/', toApp);
  routes.get('/app', toApp);
  // The app has no sign-in, so it can be ranked only as a guest.
  routes.get('/app/settings.json', (c) => c.json({ server: '..', ranked: settings.admitsGuests }));
  routes.get(
    '/app/*',
    serveStatic({
      root: ROOT,
      precompressed: true,
      onFound: (_, c) =>
        c.header('cache-control', HASHED.test(c.req.path) ? 'max-age=31536000, immutable' : 'no-cache'),
    }),
  );
  return { path: '/', routes };
}
