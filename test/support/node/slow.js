import assert from 'node:assert/strict';
import { after, before, beforeEach } from 'node:test';
import { startPushService } from '../../../scripts/lib/push-service.mjs';
import { useRankedServers } from './ranked.js';
import { until } from './until.js';

export const HOUR = 3_600_000;

const finishedIn = ({ record }) => record.turns.filter(({ box }) => box).length;

/** The requests of slow games, devices and notifications, on top of a ranked server's. */
export function slowClientOf(server) {
  async function granted(status, method, path, token, body) {
    const answer = await server.ask(method, path, { token, body });
    assert.equal(answer.status, status, answer.text);
    return answer.body;
  }
  const openSlow = (token, turnDays = 1, name = 'Ana') =>
    granted(201, 'POST', '/rooms', token, { name, turnDays, rules: { instantWin: false } });
  const joinAs = (token, id, name) => granted(201, 'POST', `/rooms/${id}/seats`, token, { name });

  /** A game under way between new guests. `tokens` are the players', and `seatTokens` the seats' own. */
  async function slowGame({ names = ['Ana', 'Beto'], levels = [], turnDays = 1, tokens, beforeStart } = {}) {
    tokens ??= await Promise.all(names.map(async () => (await server.newGuest()).token));
    let { room, token } = await openSlow(tokens[0], turnDays, names[0]);
    const seatTokens = [token];
    for (let seat = 1; seat < names.length; seat++) {
      ({ room, token } = await joinAs(tokens[seat], room.id, names[seat]));
      seatTokens.push(token);
    }
    for (const level of levels) room = await server.move(room, tokens[0], { type: 'addComputer', level });
    await beforeStart?.({ id: room.id, tokens });
    return { id: room.id, room: await server.move(room, tokens[0], { type: 'start' }), tokens, seatTokens };
  }

  /** Plays so many turns on from where the room is now, and gives it. */
  async function playTurns({ id, tokens }, count = 1) {
    const room = await server.read(id);
    return server.playOn({ room, tokens }, (now) => finishedIn(now) >= finishedIn(room) + count);
  }

  return {
    openSlow,
    joinAs,
    slowGame,
    playTurns,
    roomsOf: (token) => granted(200, 'GET', '/players/me/rooms', token),
    attend: (id, token, here) => granted(200, 'POST', `/rooms/${id}/presence`, token, { here }),
    newCode: async (token) => (await granted(201, 'POST', '/players/me/codes', token, {})).code,
    link: (code, token) => granted(201, 'POST', '/players/link', token, { code }),
    signOutOthers: (token) => granted(200, 'DELETE', '/players/me/devices', token),
    subscribe: (token, { json }) => granted(201, 'POST', '/players/me/subscriptions', token, json),
  };
}

/** As `useRankedServers`, with no room at first, and with a stand-in `push` service that is the only one of `PUSH_HOSTS`. */
export function useSlowServers() {
  const servers = useRankedServers();
  const { database, clock } = servers;
  const push = {};
  let isUsed = false;
  before(async () => Object.assign(push, await startPushService()));
  after(() => push.close());
  beforeEach(() => isUsed && database.query('delete from generala_outbox; delete from generala_rooms;'));

  async function start(settings) {
    const server = await servers.start({ PUSH_HOSTS: push.host, ...settings });
    isUsed = true;
    const restart = () => start({ ...settings, PORT: new URL(server.url).port });
    return { ...server, ...slowClientOf(server), restart };
  }

  /** Waits until the servers have done all that is due by the clock, and every try to send has been answered or put off. */
  const settled = () =>
    until(async () => {
      const dueIn = (table) =>
        database.query(`select id from generala_${table} where due_at <= ${clock.now()}`);
      return !(await dueIn('rooms')).length && !(await dueIn('outbox')).length;
    });

  /** The same, and nothing waits in the outbox. */
  const delivered = () => settled().then(() => until(async () => !(await servers.rowsIn('outbox')).length));

  return { ...servers, start, push, settled, delivered };
}
