import { newDatabase } from '../scripts/lib/database.mjs';
import { findProgram } from '../scripts/lib/programs.mjs';
import { prepareServer } from '../scripts/lib/project.mjs';
import { startPushService } from '../scripts/lib/push-service.mjs';
import { startRoomServer } from '../scripts/lib/room-server.mjs';
import { addPlayers, numbersTo, playerIdAt } from './ranked/crowd.mjs';
import { CONNECTIONS, playTurnsInTurn, startGames } from './server/games.mjs';
import { overWires, requestText } from './server/wire.mjs';
import { medians, rounded } from './statistics.mjs';

// Every load is bounded, and goes to a server and a push service that this process starts on loopback.
const RUNS = 3;
const [FEW, MANY] = [10_000, 100_000];
const ROOMS_A_PLAYER = 10;
const DAY_MS = 86_400_000;
/** As many as the server takes at once. */
const DUE_AT_ONCE = 25;
const [GAMES, TURNS] = [1000, 5];

async function withServer(kind, settings, work) {
  const database = await newDatabase(kind);
  const server = await startRoomServer({ DATABASE_URL: database.url, RATE_LIMIT: '0', ...settings });
  try {
    return await work({ ...server, database });
  } finally {
    await server.stop();
    await database.remove();
  }
}

/** Copies a slow game in its fourth round. The copies' reminders are spread over tomorrow. */
async function withRooms(server, count) {
  const { url, database } = server;
  await playTurnsInTurn(url, await startGames(url, 1, { turnDays: 3 }), 6);
  const players = count / ROOMS_A_PLAYER;
  const tokens = await addPlayers(database, players);
  const [{ state }] = await database.query('select state from generala_rooms');
  const id = `'r' || (n * 2654435761 % 4294967296)`;
  await database.query(`delete from generala_rooms;
    insert into generala_rooms (id, version, moved_at, due_at, state)
    ${numbersTo(count)} select ${id}, 1, ${Date.now()} - n, ${Date.now() + DAY_MS} + n * 7919 % ${DAY_MS}, '${state}' from numbers;
    insert into generala_seats (room_id, member, player_id, is_slow, is_token_revoked)
    ${numbersTo(count)} select ${id}, '${JSON.parse(state).holders[0].key}', ${playerIdAt(`1 + n % ${players}`)}, 1, 0 from numbers;
    ${database.path ? '' : 'analyze'}`);
  return { ...server, tokens };
}

/** In milliseconds for each. */
async function timeLists({ url, tokens }) {
  const seconds = await overWires(url, 1, tokens, async (wire, token) => {
    const { length } = JSON.parse(await wire.ask(requestText('/players/me/rooms', undefined, token)));
    if (length !== ROOMS_A_PLAYER) throw new Error(`The list has ${length} rooms.`);
  });
  return (1000 * seconds) / tokens.length;
}

/** Stops the server, which would attend to them, and gives a function that times the server's own code for finding them. */
async function dueFinder({ stop, database }) {
  await stop();
  await database.query(`update generala_rooms set due_at = due_at - ${2 * DAY_MS} where moved_at % 100 = 0`);
  const ofServer = (path) => import(`../server/dist/server/src/${path}.js`);
  const { database: place } = (await ofServer('settings')).readSettings({ DATABASE_URL: database.url });
  const { store } = await (await ofServer('store/store')).openStore(place);
  const rooms = new (await ofServer('rooms/room-store')).RoomStore(store);
  async function time(times = 300) {
    const start = performance.now();
    for (let done = 0; done < times; done++) {
      const { length } = await rooms.findAll(await rooms.dueIds(DUE_AT_ONCE));
      if (length !== DUE_AT_ONCE) throw new Error(`${length} rooms are due.`);
    }
    return (performance.now() - start) / times;
  }
  return { time, close: () => store.close() };
}

async function reportGrowth(what, timeFew, timeMany) {
  const { few, many } = await medians(2 * RUNS + 1, async () => ({
    few: await timeFew(),
    many: await timeMany(),
  }));
  console.log(`  ${what}, at ${FEW} rooms: ${rounded(few, 2)} ms`);
  console.log(`    at ${MANY}: ${rounded(many, 2)} ms, ${rounded(many / few, 2)} times that`);
}

async function reportReading(ofFew, ofMany) {
  await reportGrowth(
    `a list of ${ROOMS_A_PLAYER} games`,
    () => timeLists(ofFew),
    () => timeLists(ofMany),
  );
  const finders = [await dueFinder(ofFew), await dueFinder(ofMany)];
  await reportGrowth(`finding ${DUE_AT_ONCE} reminders that are due`, finders[0].time, finders[1].time);
  for (const finder of finders) await finder.close();
}

/** With `isOn`, every player has a subscription. Gives the moves a second, and the notifications that arrived meanwhile. */
async function moveRate(kind, isOn) {
  const push = await startPushService();
  const subscriptions = [];
  async function newPlayer(ask) {
    const { token } = await ask('/players', {});
    subscriptions.push(push.subscription());
    if (isOn) await ask('/players/me/subscriptions', subscriptions.at(-1).json, token);
    return token;
  }
  const taken = () => subscriptions.reduce((sum, { bodies }) => sum + bodies.length, 0);
  return withServer(kind, { PUSH_HOSTS: isOn ? push.host : 'off' }, async ({ url }) => {
    await playTurnsInTurn(url, await startGames(url, CONNECTIONS), 10);
    const games = await startGames(url, GAMES, { turnDays: 1, newPlayer });
    const [start, before] = [performance.now(), taken()];
    const moves = await playTurnsInTurn(url, games, TURNS);
    return { moves, sent: (1000 * (taken() - before)) / (performance.now() - start) };
  }).finally(() => push.close());
}

async function reportMoves(kind) {
  const { off, on, sent } = await medians(RUNS, async () => {
    const [without, { moves, sent }] = [await moveRate(kind, false), await moveRate(kind, true)];
    return { off: without.moves, on: moves, sent };
  });
  console.log(`  moves a second with notifications off: ${rounded(off)}`);
  console.log(
    `    on: ${rounded(on)}, ${rounded(on / off, 2)} times that, while ${rounded(sent)} were sent a second`,
  );
}

export async function measure() {
  prepareServer();
  for (const kind of ['sqlite', ...(findProgram('postgres') ? ['postgres'] : [])]) {
    console.log(`Slow games on ${kind}`);
    await withServer(kind, {}, (few) =>
      withServer(kind, {}, async (many) =>
        reportReading(await withRooms(few, FEW), await withRooms(many, MANY)),
      ),
    );
    await reportMoves(kind);
  }
}
