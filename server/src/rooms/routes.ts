import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { finished } from 'node:stream';
import { TURN_DAYS } from '../../../src/core/protocol/slow.js';
import { bodyOf } from '../http/bodies.js';
import { JSON_TYPE, type App, type RequestContext } from '../http/context.js';
import type { Limit, Limits } from '../http/limits.js';
import type { Players } from '../players/players.js';
import { Refusal, refuseUnless } from '../refusal.js';
import { ADDING, ATTENDING, JOINING, MOVING, OPENING } from './bodies.js';
import type { Asker, FindOwner, Rooms, Seated } from './rooms.js';
import type { StoredRoom } from './stored-room.js';
import type { Streams } from './streams.js';
import { updatesOf, viewOf } from './view.js';

const ROOMS: Limit = { what: 'rooms', base: 120, perPlayer: 3, cause: 'room_limit' };
const STREAMS: Limit = { what: 'streams', base: 100, perPlayer: 2, cause: 'stream_limit' };

const answerRoom = (room: StoredRoom, since?: string): Response =>
  new Response(since === undefined ? viewOf(room) : updatesOf(room).since(since), { headers: JSON_TYPE });

const answerSeat = ({ room, seat, token }: Seated): Response =>
  new Response(`{"room":${viewOf(room)},"seat":${seat},"token":${JSON.stringify(token)}}`, {
    status: 201,
    headers: JSON_TYPE,
  });

/** The routes under `/rooms`. */
export function roomRoutes(limits: Limits, players: Players, rooms: Rooms, streams: Streams): App {
  const app: App = new Hono();
  const countRoom = limits.hourly(ROOMS);
  const countStream = limits.atOnce(STREAMS);

  function askerOf(c: RequestContext): Asker {
    const token = c.get('token');
    refuseUnless(token, 'wrong_token', 'the header "Authorization: Bearer" with a seat\'s token is missing');
    return { token, playerId: async () => (await players.ifAny(c, token))?.id };
  }

  /** A live room is open to programs that send a token of some other kind, so there one that is no player's is ignored. */
  const ownerFinder =
    (c: RequestContext): FindOwner =>
    async ({ turnDays }) => {
      try {
        return c.get('token') && (await players.stored(c)).id;
      } catch (error) {
        if (turnDays || !(error instanceof Refusal)) throw error;
        return undefined;
      }
    };

  // It tells a browser that this server has slow games.
  app.get('/', (c) => c.json({ turnDays: TURN_DAYS }));

  // Its token is not recognised until it is used, or each new room would raise the limit on rooms.
  app.post('/', async (c) => {
    const opener = await bodyOf(c.env.incoming, OPENING);
    countRoom(c.get('address'));
    return answerSeat(await rooms.open(opener, ownerFinder(c)));
  });

  app.post('/:id/seats', async (c) => {
    const newcomer = await bodyOf(c.env.incoming, JOINING);
    const seated = await rooms.join(c.req.param('id'), newcomer, ownerFinder(c));
    if (seated.token) limits.recognise(c.get('address'), seated.token);
    return answerSeat(seated);
  });

  app.delete('/:id', async (c) => {
    await rooms.close(c.req.param('id'), askerOf(c));
    return c.json({});
  });

  app.get('/:id', async (c) => answerRoom(await rooms.read(c.req.param('id')), c.req.query('since')));

  app.get('/:id/events', async (c) => {
    const { incoming, outgoing } = c.env;
    // A response that waits behind another has no socket, and would never say that it has closed.
    refuseUnless(outgoing.socket, 'malformed', 'a stream cannot be asked for behind another request');
    finished(outgoing, countStream(c.get('address')));
    const room = await rooms.read(c.req.param('id'));
    if (incoming.method === 'HEAD') return c.body(null);
    streams.open(room, outgoing, c.req.query('since'));
    return RESPONSE_ALREADY_SENT;
  });

  app.post('/:id/moves', async (c) => {
    const asker = askerOf(c);
    const { version, move, since } = await bodyOf(c.env.incoming, MOVING);
    if (move.type === 'rematch') countRoom(c.get('address'));
    const room = await rooms.move(c.req.param('id'), asker, version, move);
    limits.recognise(c.get('address'), asker.token);
    return answerRoom(room, since);
  });

  app.post('/:id/presence', async (c) => {
    const asker = askerOf(c);
    const { here, since } = await bodyOf(c.env.incoming, ATTENDING);
    const room = await rooms.attend(c.req.param('id'), asker, here);
    limits.recognise(c.get('address'), asker.token);
    return answerRoom(room, since);
  });

  return app;
}

/** The routes under `/players/me/rooms`. */
export function ownRoomRoutes(players: Players, rooms: Rooms): App {
  const app: App = new Hono();

  app.get('/', async (c) => c.json(await rooms.listFor((await players.asking(c)).id)));

  app.post('/', async (c) => {
    const { id, token } = await bodyOf(c.env.incoming, ADDING);
    await rooms.addToList(id, token, (await players.stored(c)).id);
    return c.json({});
  });

  return app;
}
