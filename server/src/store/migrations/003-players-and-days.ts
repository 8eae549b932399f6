// The migration to version 3, which adds players and the ranked daily game.
import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../database.js';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

const ofPlayer = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('generala_players.id').onDelete('cascade');

async function createPlayers({ schema }: Queries): Promise<void> {
  await schema
    .createTable('generala_players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('user_hash', 'text', (column) => column.unique())
    .addColumn('is_hidden', 'integer', required)
    .addColumn('seen_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('generala_players_by_last_visit')
    .on('generala_players')
    .column('seen_at')
    .execute();
  await schema
    .createTable('generala_guest_tokens')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('player_id', 'text', ofPlayer)
    .execute();
  await schema
    .createIndex('generala_guest_tokens_by_player')
    .on('generala_guest_tokens')
    .column('player_id')
    .execute();
}

async function createDays({ schema }: Queries): Promise<void> {
  await schema
    .createTable('generala_days')
    .addColumn('day', 'text', (column) => column.primaryKey())
    .addColumn('follows', 'text', (column) => column.notNull().unique())
    .addColumn('number', 'integer', required)
    .addColumn('rules', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('ends_at', 'bigint', required)
    .addColumn('is_closed', 'integer', required)
    .addColumn('expert_total', 'integer')
    .execute();
  await schema
    .createTable('generala_spreads')
    .addColumn('day', 'text', required)
    .addColumn('total', 'integer', required)
    .addColumn('players', 'integer', required)
    .addPrimaryKeyConstraint('generala_spreads_pkey', ['day', 'total'])
    .execute();
  await schema
    .createTable('generala_erased_tries')
    .addColumn('mark', 'text', (column) => column.primaryKey())
    .addColumn('day', 'text', required)
    .execute();
}

async function createTries({ schema }: Queries): Promise<void> {
  await schema
    .createTable('generala_tries')
    .addColumn('player_id', 'text', ofPlayer)
    .addColumn('day', 'text', required)
    .addColumn('total', 'integer')
    .addColumn('given_away', 'double precision')
    .addColumn('finished_at', 'bigint')
    .addPrimaryKeyConstraint('generala_tries_pkey', ['player_id', 'day'])
    .execute();
  await schema
    .createIndex('generala_tries_by_rank')
    .on('generala_tries')
    .columns(['day', 'total desc', 'given_away', 'finished_at'])
    .where('finished_at', 'is not', null)
    .execute();
  await schema
    .createTable('generala_try_records')
    .addColumn('day', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('begun_at', 'bigint', required)
    .addColumn('state', 'text', required)
    .addPrimaryKeyConstraint('generala_try_records_pkey', ['day', 'player_id'])
    .addForeignKeyConstraint(
      'generala_try_records_fkey',
      ['player_id', 'day'],
      'generala_tries',
      ['player_id', 'day'],
      (key) => key.onDelete('cascade').onUpdate('cascade'),
    )
    .execute();
  await schema
    .createIndex('generala_try_records_by_age')
    .on('generala_try_records')
    .column('begun_at')
    .execute();
}

export async function playersAndDays(db: Queries): Promise<void> {
  await createPlayers(db);
  await createDays(db);
  await createTries(db);
}
