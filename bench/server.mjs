import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabase } from '../scripts/lib/database.mjs';
import { findProgram } from '../scripts/lib/programs.mjs';
import { inProject, prepareServer } from '../scripts/lib/project.mjs';
import { startProcess, startRoomServer } from '../scripts/lib/room-server.mjs';
import { bytesToOnePhone } from './server/bytes.mjs';
import { CONNECTIONS, playGames, sendHeartbeat, startGames } from './server/games.mjs';
import { timeMoves } from './server/latency.mjs';
import { openStream, overWires, requestText } from './server/wire.mjs';
import { medians, percentile, rounded } from './statistics.mjs';

// Every load is a fixed number of requests, to a server that this process starts on loopback.
const RUNS = 3;
const GAMES = 192;
const BARE_REQUESTS = 100_000;
const ROOMS_STORED = 5000;
const STREAMS = 2000;
/** The server writes a heartbeat down only if the last is older than this. */
const HEARTBEAT_GAP_MS = 8000;

const megabytesOf = ({ pid }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])) / 1024;

async function bareRate() {
  const bare = await startProcess(inProject('server/bench/bare.mjs'));
  const request = requestText('/');
  const ask = (count) => overWires(bare.url, CONNECTIONS, Array(count).fill(), (wire) => wire.ask(request));
  await ask(BARE_REQUESTS / 5);
  const seconds = await ask(BARE_REQUESTS);
  await bare.stop();
  return BARE_REQUESTS / seconds;
}

/** A server that is warmed up, on a new database with this many finished rooms. */
async function withServer(kind, stored, work) {
  const database = await newDatabase(kind);
  const server = await startRoomServer({ DATABASE_URL: database.url, RATE_LIMIT: '0' });
  try {
    await playGames(server.url, await startGames(server.url, CONNECTIONS));
    // The ids are scattered among the real ones.
    await database.query(`insert into generala_rooms (id, version, moved_at, state)
      with recursive copies (n) as (select cast(1 as bigint) union all select n + 1 from copies where n < ${stored})
      select substr('23456789BCDFGHJKMNPQRSTWXZ', cast(n % 26 as integer) + 1, 1) || (n * 2654435761 % 4294967296), version, moved_at, state
      from copies, (select * from generala_rooms limit 1) as finished`);
    return await work(server);
  } finally {
    await server.stop();
    await database.remove();
  }
}

const moveRate = (kind, stored, options) =>
  withServer(kind, stored, async ({ url }) => playGames(url, await startGames(url, GAMES, options)));

async function reportRates() {
  const { bare, few, whole, many } = await medians(RUNS, async () => ({
    bare: await bareRate(),
    few: await moveRate('sqlite', ROOMS_STORED),
    whole: await moveRate('sqlite', ROOMS_STORED, { isWhole: true }),
    many: await moveRate('sqlite', 10 * ROOMS_STORED),
  }));
  console.log(`A second, over ${CONNECTIONS} connections, medians of ${RUNS} runs`);
  console.log(`  a bare Hono route: ${rounded(bare)}`);
  console.log(
    `  durable moves on SQLite, ${ROOMS_STORED} rooms stored: ${rounded(few)}, 1/${rounded(bare / few, 1)} of it`,
  );
  console.log(`  answered with whole rooms: ${rounded(whole)}, 1/${rounded(bare / whole, 1)} of it`);
  console.log(`  with ten times the rooms: ${rounded(many)}, ${rounded(few / many, 2)} times as slow`);
}

async function reportBytes({ url }) {
  const [updates, whole] = [await bytesToOnePhone(url, false), await bytesToOnePhone(url, true)];
  console.log('To one phone, in a game of twelve seats with three rolls a turn');
  console.log(`  as updates: ${rounded(updates / 1000)} kB`);
  console.log(`  as whole rooms: ${rounded(whole / 1000)} kB, ${rounded(whole / updates)} times as much`);
}

async function reportStreams(server) {
  const { url } = server;
  const tell = (label, times) =>
    console.log(
      `  a move to another stream, ${label}: median ${rounded(percentile(times, 50), 1)} ms, 99th percentile ${rounded(percentile(times, 99), 1)} ms, of ${times.length}`,
    );
  tell('idle', await timeMoves(url, await startGames(url, 4)));

  const [games, probes] = [await startGames(url, STREAMS / 2), await startGames(url, 8)];
  const streams = [];
  for (const game of [...games, ...games]) streams.push(await openStream(url, game));
  console.log(`  memory with ${STREAMS} open streams: ${rounded(megabytesOf(server))} MB`);

  await sleep(HEARTBEAT_GAP_MS);
  const beats = games.flatMap((game) => [0, 1].map((seat) => (wire) => sendHeartbeat(wire, game, seat)));
  const seconds = await overWires(url, CONNECTIONS, beats, (wire, beat) => beat(wire));
  console.log(`  heartbeats a second: ${rounded(beats.length / seconds)}`);

  let [rate, most] = [undefined, 0];
  const watching = setInterval(() => (most = Math.max(most, megabytesOf(server))), 2000);
  const playing = playGames(url, games).then((found) => (rate = found));
  tell('under load', await timeMoves(url, probes, () => rate));
  await playing;
  clearInterval(watching);
  console.log(`  moves a second, each sent to two streams: ${rounded(rate)}, in at most ${rounded(most)} MB`);
  for (const stream of streams) stream.destroy();
}

export async function measure() {
  prepareServer();
  await withServer('sqlite', 1, reportBytes);
  await reportRates();
  for (const kind of ['sqlite', ...(findProgram('postgres') ? ['postgres'] : [])]) {
    console.log(`${STREAMS / 2} games of two, each seat with a stream, on ${kind}`);
    await withServer(kind, ROOMS_STORED, reportStreams);
  }
}
