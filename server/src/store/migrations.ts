import type { Queries } from './database.js';
import { ownTables } from './migrations/002-own-tables.js';
import { playersAndDays } from './migrations/003-players-and-days.js';
import { leagues } from './migrations/004-leagues.js';
import { slowGames } from './migrations/005-slow-games.js';
import { columnsOf, type Kind } from './tables.js';

/**
 * The schema is a stored format, with the JSON in `state`. A released migration never changes. The database may be
 * a site's too, so the name of every new table and index starts with `generala_`.
 */
const MIGRATIONS: Record<string, (db: Queries, kind: Kind) => Promise<void>> = {
  '002-own-tables': ownTables,
  '003-players-and-days': playersAndDays,
  '004-leagues': leagues,
  '005-slow-games': slowGames,
};

/** The names of those that a database has had. Throws if this release does not know them all. */
export async function appliedMigrations(db: Queries): Promise<string[]> {
  const rows = await db.selectFrom('generala_migrations').select('name').execute();
  const applied = rows.map(({ name }) => name);
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    throw new Error('the database was written by a newer release');
  return applied;
}

/**
 * Brings the schema up to date. Kysely's own migrator would wait for the lock of a site's migrations on PostgreSQL,
 * and has neither a lock nor a transaction on SQLite.
 */
export async function migrate(db: Queries, kind: Kind): Promise<void> {
  if (!(await columnsOf(db, kind, 'generala_migrations')).length) {
    await db.schema
      .createTable('generala_migrations')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
  }
  const applied = await appliedMigrations(db);
  for (const [name, apply] of Object.entries(MIGRATIONS)) {
    if (applied.includes(name)) continue;
    await apply(db, kind);
    await db.insertInto('generala_migrations').values({ name }).execute();
  }
}

/** Whether a database has had every migration. Throws if it has had one of a newer release. */
export const isUpToDate = async (db: Queries, kind: Kind): Promise<boolean> =>
  (await columnsOf(db, kind, 'generala_migrations')).length > 0 &&
  (await appliedMigrations(db)).length === Object.keys(MIGRATIONS).length;
