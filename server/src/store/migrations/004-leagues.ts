// The migration to version 4, which adds leagues.
import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../database.js';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function leagues({ schema }: Queries): Promise<void> {
  await schema
    .createTable('generala_leagues')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('joins', 'integer', required)
    .execute();
  await schema
    .createTable('generala_league_members')
    .addColumn('league_key', 'text', (column) =>
      column.notNull().references('generala_leagues.key').onDelete('cascade'),
    )
    .addColumn('number', 'integer', required)
    .addColumn('player_id', 'text', (column) =>
      column.notNull().references('generala_players.id').onDelete('cascade'),
    )
    .addColumn('name', 'text', required)
    .addColumn('joined_on', 'text', required)
    .addColumn('joined_at', 'bigint', required)
    .addPrimaryKeyConstraint('generala_league_members_pkey', ['league_key', 'number'])
    .addUniqueConstraint('generala_league_members_by_player', ['player_id', 'league_key'])
    .execute();
}
