// Work on a SQLite file as a whole. Unlike `openSqlite`, nothing here creates, migrates or serves a database.
import { Kysely, sql, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { accessSync, constants } from 'node:fs';
import { codeOf, type Queries, type Schema } from './database.js';
import { appliedMigrations } from './migrations.js';
import { roomsTableOf } from './tables.js';

const LOCK_PATIENCE_MS = 5000;

/** Whether SQLite has found the file to be no database, or a broken one. */
export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** Opens the file as `stored`. It is attached, as the driver keeps a main file open while any statement lives. */
export async function withFile<Result>(
  path: string,
  work: (db: Queries) => Promise<Result>,
): Promise<Result> {
  accessSync(path, constants.R_OK);
  const database = new Sqlite(':memory:', { timeout: LOCK_PATIENCE_MS });
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  await sql`attach ${path} as stored`.execute(db);
  try {
    return await work(db);
  } finally {
    database.exec('detach stored');
    await db.destroy();
  }
}

/** Throws unless the file is a server's database that this release can open. Gives the table of its rooms. */
export async function checkIsOurs(db: Queries): Promise<string> {
  const table = await roomsTableOf(db, 'sqlite');
  if (!table) throw new Error('it is not a database of generala-server');
  if (table === 'generala_rooms') await appliedMigrations(db);
  return table;
}

/**
 * Throws if any program has the file open, and otherwise writes its `-wal` into it, unless it is too damaged for that.
 * SQLite's locks end with their process, so a server that was killed is no obstacle.
 */
export function checkpointAlone(path: string): void {
  // The driver would take a file that it may not write for one that it can only read, and then get no lock.
  accessSync(path, constants.R_OK | constants.W_OK);
  const database = new Sqlite(path);
  try {
    database.exec('pragma locking_mode = exclusive; begin exclusive; commit');
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_BUSY'))
      throw new Error(`a server or another program has ${path} open. Stop it first`, { cause: error });
    if (!isDamage(error)) throw error;
  } finally {
    database.close();
  }
}
