import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { within } from '../../../src/rules/check.js';
import { inBatches } from './batches.js';
import type { Database, Queries, Schema } from './database.js';

const PRAGMAS = ['busy_timeout = 5000', 'journal_mode = wal', 'synchronous = full', 'foreign_keys = on'];

type Statement<Result> = (queries: Queries) => Promise<Result>;

/** Kysely prepares each statement anew, which costs as much as running it. The server has only a few. */
function connect(path: string): SqliteDatabase {
  const database = new Sqlite(path);
  for (const pragma of PRAGMAS) database.exec(`pragma ${pragma}`);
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
      // The one file is then the whole database.
      database.exec('pragma wal_checkpoint(truncate)');
      database.close();
    },
  };
}

export function openSqlite(path: string): Database {
  const database = within(`the database ${path}`, () => connect(path));
  const queries: Queries = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  // Waiting for the disk is most of a write, so those that come together share one commit.
  const write = inBatches((statements: Statement<unknown>[]) =>
    queries.transaction().execute(async (transaction) => {
      const results = [];
      for (const statement of statements) results.push(await statement(transaction));
      return results;
    }),
  );
  return {
    queries,
    write: <Result>(statement: Statement<Result>) => write(statement) as Promise<Result>,
    // One server has the file to itself.
    announce() {},
    listen() {},
    close: () => queries.destroy(),
  };
}
