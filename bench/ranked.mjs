import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabase } from '../scripts/lib/database.mjs';
import { findProgram } from '../scripts/lib/programs.mjs';
import { prepareServer } from '../scripts/lib/project.mjs';
import { startRoomServer } from '../scripts/lib/room-server.mjs';
import { USER_SECRET } from '../scripts/lib/user-token.mjs';
import { addPlayers, addRecords, addResults } from './ranked/crowd.mjs';
import { bytesOfTry, newGuests, newUsers, playTries } from './ranked/tries.mjs';
import { CONNECTIONS, makeMove, playGames, startGames } from './server/games.mjs';
import { openWire, overWires, requestText } from './server/wire.mjs';
import { medians, percentile, rounded } from './statistics.mjs';

// Every load is bounded, and goes to a server that this process starts on loopback.
const RUNS = 3;
/** Two tries have the moves of one game of two. */
const GAMES = 128;
const [FEW, MANY] = [20_000, 200_000];
const DAY_MS = 86_400_000;
const GAP_MS = 5;
const LONGEST_CLOSING_MS = 900_000;
const QUIET_MS = 30_000;

/** A server that is warmed up, on a new database. */
async function withServer(kind, work) {
  const database = await newDatabase(kind);
  const server = await startRoomServer({ DATABASE_URL: database.url, RATE_LIMIT: '0', USER_SECRET });
  try {
    const { url } = server;
    await playGames(url, await startGames(url, CONNECTIONS / 2));
    await playTries(url, [...(await newGuests(url, CONNECTIONS / 2)), ...newUsers(CONNECTIONS / 2)]);
    const { day } = await (await fetch(`${url}/daily/today`)).json();
    return await work({ url, database, day });
  } finally {
    await server.stop();
    await database.remove();
  }
}

async function reportMoves({ url }) {
  const { rooms, guests, users } = await medians(RUNS, async () => ({
    rooms: await playGames(url, await startGames(url, GAMES)),
    guests: await playTries(url, await newGuests(url, 2 * GAMES)),
    users: await playTries(url, newUsers(2 * GAMES)),
  }));
  const against = (rate) => `${rounded(rate)}, ${rounded(rate / rooms, 2)} times that`;
  console.log(`  answers to a try of three rolls a turn: ${rounded((await bytesOfTry(url)) / 1000)} kB`);
  console.log(`  moves a second in rooms: ${rounded(rooms)}`);
  console.log(`    in guests' tries: ${against(guests)}`);
  console.log(`    in signed-in users' tries: ${against(users)}`);
}

/** Gives the server with its crowd's tokens. */
async function withResults(server, count) {
  const tokens = await addPlayers(server.database, count);
  await addResults(server.database, count, server.day);
  return { ...server, tokens };
}

/** In milliseconds for each. */
async function timeRankings({ url, tokens }, connections) {
  const seconds = await overWires(url, connections, tokens, async (wire, token) => {
    const answer = await wire.ask(requestText('/daily/today/ranking', undefined, token));
    if (!answer.includes('"you":{')) throw new Error(`The ranking has no place of one's own: ${answer}`);
  });
  return (1000 * seconds) / tokens.length;
}

async function reportRankings(ofFew, ofMany) {
  const { few, many, together } = await medians(2 * RUNS + 1, async () => ({
    few: await timeRankings(ofFew, 1),
    many: await timeRankings(ofMany, 1),
    together: await timeRankings(ofMany, CONNECTIONS),
  }));
  console.log(`  a ranking with one's own place, at ${FEW} results: ${rounded(few, 2)} ms`);
  console.log(`    at ${MANY}: ${rounded(many, 2)} ms, ${rounded(many / few, 2)} times that`);
  console.log(`    a second, over ${CONNECTIONS} connections: ${rounded(1000 / together)}`);
}

/** How long each request waits, of a visitor who makes a move in a room and reads a ranking in turn. */
async function timeOthers({ url, day, tokens }, isDone) {
  const [wire, times] = [await openWire(url), []];
  let game;
  while (!isDone()) {
    if (!game || game.made === game.script.length) [game] = await startGames(url, 1);
    for (const ask of [
      () => makeMove(wire, game),
      () => wire.ask(requestText(`/daily/${day}/ranking`, undefined, tokens[0])),
    ]) {
      const start = performance.now();
      await ask();
      times.push(performance.now() - start);
      await sleep(GAP_MS);
    }
  }
  wire.close();
  return times;
}

async function bytesIn({ path, query }) {
  const size = path
    ? 'page_count * page_size as bytes from pragma_page_count, pragma_page_size'
    : 'pg_database_size(current_database()) as bytes';
  return Number((await query(`select ${size}`))[0].bytes);
}

/** The bytes by which `add` grows the database, for each player. */
async function growthBy(add, database, day) {
  const before = await bytesIn(database);
  await add(database, MANY, day);
  return rounded(((await bytesIn(database)) - before) / MANY);
}

/** A day closes as the games of an earlier one, as large, come to the end of their time. */
async function reportClosing(server) {
  const { database, day } = server;
  const earlier = new Date(Date.parse(day) - 30 * DAY_MS).toISOString().slice(0, 10);
  await database.query(`insert into generala_days (day, follows, number, rules, secret, ends_at, is_closed)
    select '${earlier}', 'none', 0, rules, secret, ends_at, 1 from generala_days`);
  const [result, record] = [
    await growthBy(addResults, database, earlier),
    await growthBy(addRecords, database, earlier),
  ];
  console.log(`  bytes on disk for a result: ${result}, and for its moves: ${record}`);
  // Writing out all that is no part of the closing.
  await database.query(database.path ? 'pragma wal_checkpoint(truncate)' : 'checkpoint');

  const start = performance.now();
  const elapsed = () => performance.now() - start;
  await database.query(`update generala_days
    set ends_at = ${Date.now() - DAY_MS} - case when day = '${day}' then 0 else ${30 * DAY_MS} end`);
  let took;
  const timing = timeOthers(server, () => took);
  const isLeft = async () =>
    (await database.query(`select day from generala_try_records order by day limit 1`))[0].day === earlier;
  while ((await isLeft()) && elapsed() < LONGEST_CLOSING_MS) await sleep(500);
  took = elapsed();
  const closing = await timing;
  if (await isLeft()) throw new Error('The old games were not removed.');
  const quiet = await timeOthers(server, () => elapsed() > took + QUIET_MS);

  const waits = (times) =>
    `at most ${rounded(Math.max(...times))} ms, 99th percentile ${rounded(percentile(times, 99))} ms, of ${times.length}`;
  console.log(`  closing a day of ${MANY} and removing as many old games: ${rounded(took / 1000, 1)} s`);
  console.log(`    other requests meanwhile: ${waits(closing)}`);
  console.log(`    for ${QUIET_MS / 1000} s afterwards: ${waits(quiet)}`);
}

export async function measure() {
  prepareServer();
  for (const kind of ['sqlite', ...(findProgram('postgres') ? ['postgres'] : [])]) {
    console.log(`The ranked game on ${kind}`);
    await withServer(kind, reportMoves);
    await withServer(kind, async (server) => {
      const ofMany = await withResults(server, MANY);
      await withServer(kind, async (other) => reportRankings(await withResults(other, FEW), ofMany));
      await reportClosing(ofMany);
    });
  }
}
