// The migration to version 5, which adds slow games: players' seats, devices' codes and notifications.
import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../database.js';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

const partOf = (key: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(key).onDelete('cascade');

const createIndex = ({ schema }: Queries, table: string, by: string, column: string) =>
  schema.createIndex(`${table}_by_${by}`).on(table).column(column).execute();

async function createSeats(db: Queries): Promise<void> {
  await db.schema.alterTable('generala_rooms').addColumn('due_at', 'bigint').execute();
  await db.schema
    .createIndex('generala_rooms_by_due_time')
    .on('generala_rooms')
    .column('due_at')
    .where('due_at', 'is not', null)
    .execute();
  await db.schema
    .createTable('generala_seats')
    .addColumn('room_id', 'text', partOf('generala_rooms.id'))
    .addColumn('member', 'text', required)
    .addColumn('player_id', 'text', partOf('generala_players.id'))
    .addColumn('is_slow', 'integer', required)
    .addColumn('is_token_revoked', 'integer', required)
    .addPrimaryKeyConstraint('generala_seats_pkey', ['room_id', 'member'])
    .execute();
  await createIndex(db, 'generala_seats', 'player', 'player_id');
}

async function createCodes(db: Queries): Promise<void> {
  await db.schema
    .createTable('generala_device_codes')
    .addColumn('code_hash', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', partOf('generala_players.id'))
    .addColumn('expires_at', 'bigint', required)
    .addColumn('is_used', 'integer', required)
    .execute();
  await createIndex(db, 'generala_device_codes', 'player', 'player_id');
}

async function createPush(db: Queries): Promise<void> {
  await db.schema
    .createTable('generala_push_keys')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('public_key', 'text', required)
    .addColumn('private_key', 'text', required)
    .execute();
  await db.schema
    .createTable('generala_subscriptions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', partOf('generala_players.id'))
    .addColumn('endpoint', 'text', required)
    .addColumn('p256dh', 'text', required)
    .addColumn('auth', 'text', required)
    .addColumn('site', 'text')
    .addColumn('seen_at', 'bigint', required)
    .execute();
  await createIndex(db, 'generala_subscriptions', 'player', 'player_id');
  await db.schema
    .createTable('generala_outbox')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('subscription_id', 'text', partOf('generala_subscriptions.id'))
    .addColumn('room_id', 'text', required)
    .addColumn('topic', 'text', required)
    .addColumn('due_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .addColumn('tries', 'integer', required)
    .addColumn('message', 'text', required)
    .execute();
  await createIndex(db, 'generala_outbox', 'due_time', 'due_at');
  await createIndex(db, 'generala_outbox', 'room', 'room_id');
  await createIndex(db, 'generala_outbox', 'subscription', 'subscription_id');
}

export async function slowGames(db: Queries): Promise<void> {
  await createSeats(db);
  await createCodes(db);
  await createPush(db);
}
