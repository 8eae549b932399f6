import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { logError } from '../log.js';
import { Channel } from './channel.js';
import { codeOf, type Database, type Queries, type Schema } from './database.js';
import { PostgresClient } from './postgres-client.js';

/** A database that is silent for this long is taken to be down. */
const TIMEOUT_MS = 5000;
/** The letters of "generala" as a number, which no site's own advisory lock is likely to be. */
const SCHEMA_LOCK = 0x67656e6572616c61n;

const DEADLOCK = '40P01';

function connect(config: pg.ClientConfig): Queries {
  const pool = new pg.Pool({ ...config, Client: PostgresClient });
  // Unheard, a connection's error would end the process. A query that it breaks is told too, and logged there.
  pool.on('connect', (client) => client.on('error', () => {}));
  // Otherwise a server whose machine vanishes in a transaction would keep its locks for hours. It is no parameter of
  // the connection, as a pooler refuses those that it does not know.
  const limitLocks = `set idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;
  pool.on('connect', (client) => void client.query(limitLocks).catch(() => {}));
  pool.on('error', (error) => logError('an idle database connection', error));
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/** It is put together anew, as a password can stand in several parts of an address. */
function addressOf(config: pg.ClientConfig): string {
  const { user = '', host, port, database = '' } = new pg.Client(config);
  return `postgres://${user}@${host.includes(':') ? `[${host}]` : encodeURIComponent(host)}:${port}/${database}`;
}

export function openPostgres(connectionString: string): Database {
  const patient = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: TIMEOUT_MS,
  };
  // Only with `pipeline` does pg close a connection whose query timed out. Otherwise the pool hands it out again.
  const config = { ...patient, query_timeout: TIMEOUT_MS, pipeline: true };
  const queries = connect(config);
  const channel = new Channel(config);
  return {
    place: addressOf(config),
    queries,
    write: (statement) => statement(queries),
    async transact(work) {
      for (;;) {
        try {
          return await queries.transaction().execute(work);
        } catch (error) {
          // PostgreSQL has undone this one to let another through.
          if (codeOf(error) !== DEADLOCK) throw error;
        }
      }
    },
    // On a connection of its own, since a migration, or the wait for another server's, may outlast the timeout.
    async changeSchema(change) {
      const own = connect(patient);
      try {
        return await own.transaction().execute(async (transaction) => {
          await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
          return change(transaction);
        });
      } finally {
        await own.destroy();
      }
    },
    announce: (id) => channel.announce(id),
    listen: (listener) => channel.listen(listener),
    async close() {
      await Promise.all([channel.close(), queries.destroy()]);
    },
  };
}
