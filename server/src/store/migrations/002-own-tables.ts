// The migration to version 2, from nothing or from version 1, whose tables had names that a site may need.
import { sql } from 'kysely';
import type { Queries } from '../database.js';
import { columnsOf, isOfVersion1, type Kind } from '../tables.js';

/** Version 1 kept its history under Kysely's default names, where a site's migrator trips over it. */
async function removeOldHistory(db: Queries, kind: Kind): Promise<void> {
  if (!(await columnsOf(db, kind, 'kysely_migration')).length) return;
  await sql`delete from kysely_migration where name = '001-rooms'`.execute(db);
  const { rows: sitesOwn } = await sql`select name from kysely_migration limit 1`.execute(db);
  if (sitesOwn.length) return;
  // Even empty, they would keep a site in another schema from making its own.
  await db.schema.dropTable('kysely_migration').execute();
  await db.schema.dropTable('kysely_migration_lock').ifExists().execute();
}

async function takeOverVersion1(db: Queries, kind: Kind): Promise<void> {
  await db.schema.dropIndex('rooms_by_last_move').ifExists().execute();
  await db.schema.alterTable('rooms').renameTo('generala_rooms').execute();
  if (await isOfVersion1(db, kind, 'presence'))
    await db.schema.alterTable('presence').renameTo('generala_presence').execute();
  await removeOldHistory(db, kind);
}

async function createMissingTables({ schema }: Queries): Promise<void> {
  await schema
    .createTable('generala_rooms')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('moved_at', 'bigint', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('generala_rooms_by_last_move').on('generala_rooms').column('moved_at').execute();
  await schema
    .createTable('generala_presence')
    .ifNotExists()
    .addColumn('room_id', 'text', (column) =>
      column.notNull().references('generala_rooms.id').onDelete('cascade'),
    )
    .addColumn('member', 'text', (column) => column.notNull())
    .addColumn('seen_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('presence_key', ['room_id', 'member'])
    .execute();
  await schema
    .createTable('generala_health')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('filler', 'text', (column) => column.notNull())
    .execute();
}

export async function ownTables(db: Queries, kind: Kind): Promise<void> {
  if (await isOfVersion1(db, kind, 'rooms')) await takeOverVersion1(db, kind);
  await createMissingTables(db);
  // A server of version 1 would make empty tables here and serve them, which ends every game. So a name that it
  // needs stays taken, and it cannot start: `presence_key` above on PostgreSQL, and that of its index on SQLite.
  if (kind === 'sqlite')
    await sql`create view rooms_by_last_move as select 'The rooms are in generala_rooms.' as note`.execute(
      db,
    );
}
