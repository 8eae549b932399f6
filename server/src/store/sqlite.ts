import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../../../src/core/check.js';
import { inBatches } from './batches.js';
import { codeOf, type Database, type Queries, type Schema, type Statement } from './database.js';

// The driver waits for a lock with the whole process, so it waits only a moment, and `commit` tries again.
const PRAGMAS = ['busy_timeout = 10', 'journal_mode = wal', 'synchronous = full', 'foreign_keys = on'];
const LOCK_RETRY_MS = 100;
const LOCK_PATIENCE_MS = 4000;

function connect(path: string): Sqlite.Database {
  // It holds the secrets of games under way, so a new file is for its owner alone.
  closeSync(openSync(path, 'a', 0o600));
  const database = new Sqlite(path);
  try {
    for (const pragma of PRAGMAS) database.exec(`pragma ${pragma}`);
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}

/** Kysely prepares each statement anew, which costs as much as running it. The server has only a few. */
function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(text) {
      if (!prepared.has(text)) prepared.set(text, database.prepare(text));
      return prepared.get(text)!;
    },
    close() {
      try {
        // The one file is then the whole database.
        database.exec('pragma wal_checkpoint(truncate)');
      } finally {
        database.close();
      }
    },
  };
}

/** Another program that is opening or writing the file may hold it for a moment. */
async function whenFree<Result>(
  work: () => Result | Promise<Result>,
  isBusy: (error: Error) => boolean,
): Promise<Result> {
  for (const end = performance.now() + LOCK_PATIENCE_MS; ; await sleep(LOCK_RETRY_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error as Error) || performance.now() > end) throw error;
    }
  }
}

export async function openSqlite(path: string): Promise<Database> {
  const database = await whenFree(
    () => within(`the database ${path}`, () => connect(path)),
    ({ cause }) => codeOf(cause).startsWith('SQLITE_BUSY'),
  );
  const dialect = new SqliteDialect({ database: keepingStatements(database) });
  const queries: Queries = new Kysely<Schema>({ dialect });

  /** The lock is taken first: a kept statement that met another's would stay open, and fail every later commit. */
  async function runTogether(statements: Statement<unknown>[], connection: Queries): Promise<unknown[]> {
    database.exec('begin immediate');
    try {
      const results = [];
      for (const statement of statements) results.push(await statement(connection));
      database.exec('commit');
      return results;
    } finally {
      if (database.inTransaction) database.exec('rollback');
    }
  }

  const commit = (statements: Statement<unknown>[]): Promise<unknown[]> =>
    whenFree(
      () => queries.connection().execute((connection) => runTogether(statements, connection)),
      (error) => codeOf(error) === 'SQLITE_BUSY',
    );

  // Waiting for the disk is most of a write, so those that come together share one commit.
  const write = inBatches(commit) as Database['write'];

  /** Work that throws is undone alone, and the others in its commit go on. */
  async function transact<Result>(work: Statement<Result>): Promise<Result> {
    const outcome = await write(async (connection) => {
      database.exec('savepoint work');
      try {
        const result = await work(connection);
        database.exec('release work');
        return { result };
      } catch (error) {
        // SQLite ends the whole transaction on some errors, such as a full disk.
        if (!database.inTransaction) throw error;
        database.exec('rollback to work; release work');
        return { error };
      }
    });
    if ('error' in outcome) throw outcome.error;
    return outcome.result;
  }

  return {
    place: resolve(path),
    queries,
    write,
    transact,
    changeSchema: write,
    // One server has the file to itself.
    announce() {},
    listen() {},
    close: () => queries.destroy(),
  };
}
