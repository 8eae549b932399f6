import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { within } from '../../../src/rules/check.js';
import type { Database, Queries, Schema } from './database.js';

export function openSqlite(path: string): Database {
  const database = within(`the database ${path}`, () => {
    const opened = new Sqlite(path);
    opened.exec(
      'pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
    );
    return opened;
  });
  const queries: Queries = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  return {
    queries,
    write: (statement) => statement(queries),
    // One server has the file to itself.
    announce() {},
    listen() {},
    close: () => queries.destroy(),
  };
}
