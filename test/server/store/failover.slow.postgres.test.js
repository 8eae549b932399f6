import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabase } from '../../../scripts/lib/database.mjs';
import { nextMove } from '../../../scripts/lib/room-player.mjs';
import { startRoomServer } from '../../../scripts/lib/room-server.mjs';
import { clientOf } from '../../support/node/server.js';
import { startTcpRelay } from '../../support/node/tcp-relay.js';
import { until } from '../../support/node/until.js';

const RECOVERY_MS = 30_000;

// They mostly wait, so they run side by side.
describe("when PostgreSQL's old connections go silent and new ones work", { concurrency: true }, () => {
  let cluster;
  before(async () => (cluster = await newDatabase('postgres')));
  after(() => cluster.remove());

  /** A game on two servers, of which `cut` has just lost its connections. */
  async function failOver(t, name) {
    await cluster.query(`create database ${name}`);
    const { url, query } = cluster.named(name);
    const relay = await startTcpRelay(new URL(url).port);
    t.after(() => relay.close());
    async function start(address) {
      const server = await startRoomServer({ DATABASE_URL: address, RATE_LIMIT: '0' });
      t.after(() => server.stop('SIGKILL'));
      return { ...server, ...clientOf(server.url) };
    }
    const cut = await start(Object.assign(new URL(url), { port: relay.port }).href);
    const other = await start(url);
    const game = await other.game();
    // A server's listener asks nothing but these, and one that went silent still counts.
    const listeners = async () =>
      (
        await query(
          `select pid from pg_stat_activity where datname = '${name}' and query ~ '^(listen|select 1$|select pg_notify)'`,
        )
      ).length;
    await until(async () => (await listeners()) === 2);
    // This fills its pool.
    await Promise.all(Array.from({ length: 30 }, () => cut.open()));
    relay.silence();
    return { cut, other, game, listensAgain: async () => (await listeners()) > 2 };
  }

  /** Were they left to the refresh every ten seconds, these moves would outlast the wait. */
  async function assertHears(watcher, mover, game) {
    const stream = await watcher.watch(game.room.id);
    const end = Date.now() + RECOVERY_MS;
    for (let moves = 0; moves < 8; moves++) {
      const { seat, move } = nextMove(game.room);
      game.room = await mover.move(game.room, game.tokens[seat], move);
      await until(() => stream.rooms.at(-1)?.version === game.room.version, end - Date.now());
    }
    stream.close();
  }

  async function assertWorks({ cut, other, game }) {
    await assertHears(cut, other, game);
    await assertHears(other, cut, game);
    assert.equal((await cut.ask('GET', '/health')).status, 200);
    assert.equal(await cut.stop(), 0);
  }

  test('a server with two requests a second recovers within 30 s', async (t) => {
    const parts = await failOver(t, 'busy');
    const statuses = [];
    const ask = () => parts.cut.ask('GET', `/rooms/${parts.game.room.id}`);
    const asking = setInterval(() => {
      const answer = { status: 'waiting' };
      statuses.push(answer);
      ask().then(
        ({ status }) => (answer.status = status),
        () => {},
      );
    }, 500);
    t.after(() => clearInterval(asking));
    const hasRecovered = () => {
      const all = statuses.map(({ status }) => status).join();
      // The newest may be on its way, but no other.
      return /503(,200){6,}(,waiting)?$/.test(all) && !all.includes('waiting,');
    };
    await until(async () => hasRecovered() && (await parts.listensAgain()), RECOVERY_MS);
    clearInterval(asking);
    await assertWorks(parts);
  });

  test('a server with no traffic recovers within 30 s, before anyone asks', async (t) => {
    const parts = await failOver(t, 'idle');
    const start = Date.now();
    await until(parts.listensAgain, RECOVERY_MS);
    // The pool drops a connection after ten idle seconds, which nothing outside it can see.
    await sleep(Math.max(0, start + 12_000 - Date.now()));
    await assertWorks(parts);
  });
});
