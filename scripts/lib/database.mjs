import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './postgres.mjs';
import { inProject } from './project.mjs';

/** Loads one of the server's packages. */
export const ofServer = createRequire(inProject('server/package.json'));

const sqliteAt = (path) => ({
  url: `file:${path}`,
  path,
  async query(text) {
    const database = new (ofServer('libsql'))(path, { timeout: 5000 });
    try {
      return /^select/i.test(text) ? database.prepare(text).all() : database.exec(text);
    } finally {
      database.close();
    }
  },
});

function sqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'generala-'));
  const named = (name) => sqliteAt(join(folder, `${name}.db`));
  return { ...named('rooms'), named, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

const postgresAt = (url) => ({
  url,
  async query(text) {
    const client = new (ofServer('pg').Client)(url);
    await client.connect();
    return client
      .query(text)
      .then(({ rows }) => rows)
      .finally(() => client.end());
  },
});

async function postgres() {
  const cluster = await startPostgres();
  const named = (name) => postgresAt(new URL(name, cluster.url).href);
  return { ...cluster, ...postgresAt(cluster.url), named };
}

/**
 * A new, empty, real database: `sqlite` or `postgres`. `query` goes behind the server's back, and `named` reaches
 * another database in the same folder or cluster.
 */
export async function newDatabase(kind) {
  const database = await { sqlite, postgres }[kind]();
  return {
    ...database,
    /** Makes a room's last move longer ago. */
    age: (id, milliseconds) =>
      database.query(`update generala_rooms set moved_at = moved_at - ${milliseconds} where id = '${id}'`),
    /** Makes a member unheard of for a long time. */
    silence: (key) => database.query(`update generala_presence set seen_at = 1 where member = '${key}'`),
  };
}
