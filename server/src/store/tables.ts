import { sql } from 'kysely';
import type { Settings } from '../settings.js';
import type { Queries } from './database.js';

export type Kind = Settings['database']['kind'];

/** The tables of version 1. A site may have its own of these names, so they are known by their columns. */
const VERSION_1 = { rooms: 'id,version,moved_at,state', presence: 'room_id,member,seen_at' };

/** The columns of the table that a query would find by this name, or none. Other schemas do not count. */
export async function columnsOf(db: Queries, kind: Kind, table: string): Promise<string[]> {
  const query =
    kind === 'sqlite'
      ? sql<{ name: string }>`select name from pragma_table_info(${table}) order by cid`
      : sql<{ name: string }>`select attname as name from pg_attribute
          where attrelid = to_regclass(${table}) and attnum > 0 and not attisdropped order by attnum`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

export const isOfVersion1 = async (
  db: Queries,
  kind: Kind,
  table: keyof typeof VERSION_1,
): Promise<boolean> => (await columnsOf(db, kind, table)).join() === VERSION_1[table];

/** Where the rooms are, in a database of any version. Undefined if no server has used it. */
export async function roomsTableOf(db: Queries, kind: Kind): Promise<string | undefined> {
  if ((await columnsOf(db, kind, 'generala_rooms')).length) return 'generala_rooms';
  return (await isOfVersion1(db, kind, 'rooms')) ? 'rooms' : undefined;
}
