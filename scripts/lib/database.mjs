import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './postgres.mjs';
import { inProject } from './project.mjs';

const ofServer = createRequire(inProject('server/package.json'));

function sqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'generala-'));
  const path = join(folder, 'rooms.db');
  return {
    url: `file:${path}`,
    async query(text) {
      const database = new (ofServer('libsql'))(path, { timeout: 5000 });
      try {
        return /^select/i.test(text) ? database.prepare(text).all() : database.exec(text);
      } finally {
        database.close();
      }
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

async function postgres() {
  const cluster = await startPostgres();
  return {
    ...cluster,
    async query(text) {
      const client = new (ofServer('pg').Client)(cluster.url);
      await client.connect();
      return client
        .query(text)
        .then(({ rows }) => rows)
        .finally(() => client.end());
    },
  };
}

/** A new, empty, real database: `sqlite` or `postgres`. `query` goes behind the server's back. */
export async function newDatabase(kind) {
  const database = await { sqlite, postgres }[kind]();
  return {
    ...database,
    /** Makes a room's last move longer ago. */
    age: (id, milliseconds) =>
      database.query(`update rooms set moved_at = moved_at - ${milliseconds} where id = '${id}'`),
    /** Makes a member unheard of for a long time. */
    silence: (key) => database.query(`update presence set seen_at = 1 where member = '${key}'`),
  };
}
