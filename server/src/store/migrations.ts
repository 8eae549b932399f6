import { Migrator, type Migration } from 'kysely';
import type { Queries } from './database.js';

/** The schema is a stored format, with the JSON in `state`. A released migration never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    // SQLite runs a migration outside a transaction, so one that was cut short must be able to run again.
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('moved_at', 'bigint', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('rooms_by_last_move').ifNotExists().on('rooms').column('moved_at').execute();
      await schema
        .createTable('presence')
        .ifNotExists()
        .addColumn('room_id', 'text', (column) => column.notNull().references('rooms.id').onDelete('cascade'))
        .addColumn('member', 'text', (column) => column.notNull())
        .addColumn('seen_at', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('presence_key', ['room_id', 'member'])
        .execute();
    },
  },
};

/** Brings the schema up to date. Servers that start together take turns. */
export async function migrate(db: Queries): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && /previously executed migration .* is missing/.test(error.message);
  throw isNewer
    ? new Error('the database was written by a newer release', { cause: error })
    : (error as Error);
}
