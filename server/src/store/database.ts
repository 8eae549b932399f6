import type { ColumnType, Kysely } from 'kysely';

/** Milliseconds since 1970. PostgreSQL's driver gives a `bigint` as text. */
export type Time = ColumnType<number | string, number, number>;

/** Later tables are declared by the features that own them, each in its `tables.ts`. */
export interface Schema {
  generala_rooms: { id: string; version: number; moved_at: Time; state: string; due_at: Time | null };
  generala_presence: { room_id: string; member: string; seen_at: Time };
  generala_health: { id: number; filler: string };
  generala_migrations: { name: string };
}

export type Queries = Kysely<Schema>;

export type Statement<Result> = (db: Queries) => Promise<Result>;

/** Hears which rooms other servers changed, or with no ids that any may have. */
export type ChangeListener = (ids?: readonly string[]) => void;

/** What differs between SQLite and PostgreSQL. */
export interface Database {
  /** The file's full path, or an address with no password. */
  place: string;
  queries: Queries;
  /** Runs one statement, and resolves once it would outlast a loss of power. */
  write<Result>(statement: Statement<Result>): Promise<Result>;
  /** The same for several, which are all undone if `work` throws. */
  transact<Result>(work: Statement<Result>): Promise<Result>;
  /** Runs `change` in one transaction. Servers that start together take turns. */
  changeSchema<Result>(change: Statement<Result>): Promise<Result>;
  /** Tells other servers that a room has changed, as far as they can be reached. */
  announce(id: string): void;
  listen(listener: ChangeListener): void;
  close(): Promise<void>;
}

/** The driver's code for an error, or an empty text. */
export const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';
