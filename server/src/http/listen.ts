import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { logError } from '../log.js';
import type { App } from './context.js';

const TIMEOUTS = {
  // A request is at most 16 kB, so one that trickles in is dropped.
  headersTimeout: 10_000,
  requestTimeout: 15_000,
  connectionsCheckingInterval: 5000,
  // Longer than the gap between heartbeats, and than a proxy keeps its own connections.
  keepAliveTimeout: 65_000,
};

const IDLE_CHECK_MS = 50;

export interface Listening {
  url: string;
  /** Takes no more connections, and gives those in use this long to finish. */
  close(patience: number): Promise<void>;
}

export async function listen(app: App, host: string, port: number): Promise<Listening> {
  const errorHandler = () =>
    Response.json(
      { error: 'the address or the Host header is malformed', cause: 'malformed' },
      { status: 400 },
    );
  const answer = getRequestListener(app.fetch, { errorHandler });
  const server = createServer(TIMEOUTS, (request, response) => void answer(request, response));
  await once(server.listen(port, host), 'listening');
  server.on('error', (error) => logError('taking a connection', error));
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(patience) {
      // Node closes only the connections that are idle at this moment, not those that become so.
      const closeIdle = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
      const closeAll = setTimeout(() => server.closeAllConnections(), patience);
      await once(server.close(), 'close');
      clearInterval(closeIdle);
      clearTimeout(closeAll);
    },
  };
}
