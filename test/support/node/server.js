import assert from 'node:assert/strict';
import { get } from 'node:http';
import { after, afterEach, before } from 'node:test';
import { newDatabase } from '../../../scripts/lib/database.mjs';
import { eventReader, nextMove } from '../../../scripts/lib/room-player.mjs';
import { startRoomServer } from '../../../scripts/lib/room-server.mjs';
import { until } from './until.js';

/** The suite `postgres` sets it. */
export const DATABASE = process.env.TEST_DATABASE ?? 'sqlite';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** The requests of the protocol, to the server at `url`. */
export function clientOf(url) {
  async function ask(method, path, { body, token, headers } = {}) {
    const response = await fetch(url + path, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text && JSON.parse(text) };
  }
  async function granted(status, asking) {
    const answer = await asking;
    assert.equal(answer.status, status, answer.text);
    return answer.body;
  }
  const read = (id) => granted(200, ask('GET', `/rooms/${id}`));
  const open = (name = 'Ana', rules) => granted(201, ask('POST', '/rooms', { body: { name, rules } }));
  const join = (id, name, salt = `${name}'s salt`) =>
    granted(201, ask('POST', `/rooms/${id}/seats`, { body: { name, salt } }));
  const send = ({ id, version }, token, move) =>
    ask('POST', `/rooms/${id}/moves`, { body: { version, move }, token });
  const move = (room, token, command) => granted(200, send(room, token, command));

  /** A lobby of these people, and of computers of these levels. No served Generala cuts its game short. */
  async function lobby(names = ['Ana', 'Beto'], levels = [], rules = {}) {
    let { room, token } = await open(names[0], { instantWin: false, ...rules });
    const tokens = [token];
    for (const name of names.slice(1)) {
      ({ room, token } = await join(room.id, name));
      tokens.push(token);
    }
    for (const level of levels) room = await move(room, tokens[0], { type: 'addComputer', level });
    return { room, tokens };
  }

  async function game(...table) {
    const { room, tokens } = await lobby(...table);
    return { room: await move(room, tokens[0], { type: 'start', salt: 'pepper' }), tokens };
  }

  /** Plays the people's moves, and waits for the computers', until the end or until `isFarEnough`. */
  async function playOn({ room, tokens }, isFarEnough = () => false) {
    while (room.status === 'playing' && !isFarEnough(room)) {
      const { seat, move: command } = nextMove(room);
      const { id, version } = room;
      const isPersons = tokens[seat] && !room.members[seat].standIn;
      room = await (isPersons
        ? move(room, tokens[seat], command)
        : until(() => read(id).then((now) => now.version > version && now)));
    }
    return room;
  }

  /** Opens the event stream, with `since` for updates. `rooms` gathers its messages. */
  function watch(id, { since, headers } = {}) {
    const query = since === undefined ? '' : `?since=${since}`;
    return new Promise((resolve, reject) => {
      const request = get(`${url}/rooms/${id}/events${query}`, { headers, agent: false }, (response) => {
        const stream = {
          response,
          status: response.statusCode,
          rooms: [],
          isClosed: false,
          close: () => request.destroy(),
        };
        response.setEncoding('utf8').on(
          'data',
          eventReader((data) => stream.rooms.push(JSON.parse(data))),
        );
        response.on('error', () => {}).on('close', () => (stream.isClosed = true));
        resolve(stream);
      }).on('error', reject);
    });
  }

  return { url, ask, read, open, join, send, move, lobby, game, playOn, watch };
}

/** One database for the tests of a file. The servers that a test starts on it are ended after that test. */
export function useServers() {
  const database = {};
  const running = [];
  before(async () => Object.assign(database, await newDatabase(DATABASE)));
  afterEach(() => Promise.all(running.splice(0).map((server) => server.stop('SIGKILL'))));
  after(() => database.remove());

  /** `restart` brings it back at the same address. */
  async function start(settings) {
    const all = { DATABASE_URL: database.url, RATE_LIMIT: '0', COMPUTER_PAUSE: '0', ...settings };
    const server = await startRoomServer(all);
    running.push(server);
    const restart = () => start({ ...settings, PORT: new URL(server.url).port });
    return { ...server, ...clientOf(server.url), restart };
  }
  return { database, start };
}

/** Asserts a refusal that names its cause. */
export function assertRefused({ status, body, text }, expected, cause) {
  assert.equal(status, expected, text);
  assert.deepEqual(Object.keys(body), ['error', 'cause']);
  assert.match(body.error, cause);
}
