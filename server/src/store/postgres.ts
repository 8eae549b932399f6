import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { logError } from '../log.js';
import { Channel } from './channel.js';
import type { Database, Schema } from './database.js';

/** A database that is silent for this long is taken to be down. */
const TIMEOUT_MS = 5000;

export function openPostgres(connectionString: string): Database {
  const config = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool(config);
  // Unheard, a connection's error would end the process. A query that it breaks is told too, and logged there.
  pool.on('connect', (client) => client.on('error', () => {}));
  pool.on('error', (error) => logError('an idle database connection', error));
  const queries = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const channel = new Channel(config);
  return {
    queries,
    write: (statement) => statement(queries),
    announce: (id) => channel.announce(id),
    listen: (listener) => channel.listen(listener),
    async close() {
      await Promise.all([channel.close(), queries.destroy()]);
    },
  };
}
