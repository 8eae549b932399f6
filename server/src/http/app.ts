import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context } from 'hono';
import { routePath } from 'hono/route';
import { finished } from 'node:stream';
import { logError } from '../log.js';
import { refuseUnless, Refusal, STATUS_BY_CAUSE } from '../refusal.js';
import type { Rooms, Seated } from '../rooms/rooms.js';
import type { StoredRoom } from '../store/stored-room.js';
import { viewOf } from '../rooms/view.js';
import type { Settings } from '../settings.js';
import { StoreError, type Store } from '../store/store.js';
import { addressOf } from './address.js';
import { ATTENDING, bodyOf, JOINING, MOVING, OPENING } from './bodies.js';
import { Limits } from './limits.js';
import type { Streams } from './streams.js';

type Env = { Bindings: HttpBindings };

export type App = Hono<Env>;

interface Parts {
  settings: Settings;
  store: Store;
  rooms: Rooms;
  streams: Streams;
}

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-max-age': '7200',
};

const JSON_TYPE = { 'content-type': 'application/json' };

const answerRoom = (room: StoredRoom): Response => new Response(viewOf(room), { headers: JSON_TYPE });

const answerSeat = ({ room, seat, token }: Seated): Response =>
  new Response(`{"room":${viewOf(room)},"seat":${seat},"token":"${token}"}`, {
    status: 201,
    headers: JSON_TYPE,
  });

function tokenOf({ env }: Context<Env>): string {
  const token = /^Bearer +(\S+)$/i.exec(env.incoming.headers.authorization ?? '')?.[1];
  refuseUnless(token, 'wrong_token', 'the header "Authorization: Bearer" with a seat\'s token is missing');
  return token;
}

function answerError(error: Error, c: Context<Env>): Response {
  if (error instanceof Refusal) return c.json({ error: error.message }, STATUS_BY_CAUSE[error.cause]);
  logError(`${c.req.method} ${routePath(c)}`, error);
  return error instanceof StoreError
    ? c.json({ error: 'the database does not answer' }, 503)
    : c.json({ error: 'the server failed' }, 500);
}

/** The routes. */
export function createApp({ settings, store, rooms, streams }: Parts): App {
  const app: App = new Hono();
  const limits = new Limits(settings.rateLimit);
  const asker = ({ env }: Context<Env>) => addressOf(env.incoming, settings.trustsProxy);

  // The headers go on Node's own response, which a stream writes to directly.
  app.use((c, next) => {
    const { incoming, outgoing } = c.env;
    const { origin } = incoming.headers;
    outgoing.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    refuseUnless(!origin || settings.servesOrigin(origin), 'origin', 'this site is not among ORIGINS');
    if (origin) outgoing.setHeader('access-control-allow-origin', origin);
    limits.countRequest(asker(c));
    return next();
  });

  app.options('*', (c) => c.body(null, 204, PREFLIGHT));

  app.get('/health', async (c) => {
    await store.checkHealth();
    return c.json({ ok: true });
  });

  app.post('/rooms', async (c) => {
    const { name, rules } = await bodyOf(c.env.incoming, OPENING);
    limits.countRoom(asker(c));
    return answerSeat(await rooms.open(name, rules));
  });

  app.post('/rooms/:id/seats', async (c) => {
    const newcomer = await bodyOf(c.env.incoming, JOINING);
    return answerSeat(await rooms.join(c.req.param('id'), newcomer));
  });

  app.get('/rooms/:id', async (c) => answerRoom(await rooms.read(c.req.param('id'))));

  app.get('/rooms/:id/events', async (c) => {
    const { incoming, outgoing } = c.env;
    // A response that waits behind another has no socket, and would never say that it has closed.
    refuseUnless(outgoing.socket, 'malformed', 'a stream cannot be asked for behind another request');
    finished(outgoing, limits.countStream(asker(c)));
    const room = await rooms.read(c.req.param('id'));
    if (incoming.method === 'HEAD') return c.body(null);
    streams.open(room, outgoing);
    return RESPONSE_ALREADY_SENT;
  });

  app.post('/rooms/:id/moves', async (c) => {
    const token = tokenOf(c);
    const { version, move } = await bodyOf(c.env.incoming, MOVING);
    if (move.type === 'rematch') limits.countRoom(asker(c));
    return answerRoom(await rooms.move(c.req.param('id'), token, version, move));
  });

  app.post('/rooms/:id/presence', async (c) => {
    const token = tokenOf(c);
    const { here } = await bodyOf(c.env.incoming, ATTENDING);
    return answerRoom(await rooms.attend(c.req.param('id'), token, here));
  });

  app.notFound((c) => c.json({ error: 'there is no such route' }, 404));
  app.onError(answerError);
  return app;
}
