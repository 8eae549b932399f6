import type { DeleteResult } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '../log.js';
import { Refusal } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { ChangeListener, Database, Queries, Statement } from './database.js';
import { migrate } from './migrations.js';
import { roomsTableOf } from './tables.js';
import { WriteHealth } from './write-health.js';

const REMOVED_AT_ONCE = 50;
/** A request needs the database several times, and with no pause it would wait for a batch each time. */
const PAUSE_PER_BATCH_TIME = 3;
const LONGEST_PAUSE_MS = 200;

/** The database did not answer. A write that fails so may or may not have been stored. */
export class StoreError extends Error {}

function fail(cause: unknown): never {
  throw new StoreError(causeOf(cause), { cause });
}

/** The database, which is the only truth. Each feature brings its own queries. */
export class Store {
  readonly #database: Database;
  readonly #writeHealth: WriteHealth;
  #isClosed = false;

  constructor(database: Database) {
    this.#database = database;
    this.#writeHealth = new WriteHealth(database);
  }

  /** The file's full path, or an address with no password. */
  get place(): string {
    return this.#database.place;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  read<Result>(query: Statement<Result>): Promise<Result> {
    return query(this.#database.queries).catch(fail);
  }

  /** Runs one statement, and resolves once it would outlast a loss of power. */
  write<Result>(statement: Statement<Result>): Promise<Result> {
    return this.#database.write(statement).catch((error) => this.#failWriting(error));
  }

  /**
   * The same for several statements, which are stored together or not at all. `work` may throw a `Refusal`, and may
   * be run again. It must wait only for the queries that it is handed, as on SQLite all others wait for it.
   */
  transact<Result>(work: Statement<Result>): Promise<Result> {
    return this.#database.transact(work).catch((error) => {
      if (error instanceof Refusal) throw error;
      this.#failWriting(error);
    });
  }

  /** Repeats a deletion of at most `limit` rows until it finds none, so that moves get in between. */
  async removeInBatches(remove: (db: Queries, limit: number) => Promise<DeleteResult>): Promise<void> {
    while (!this.#isClosed) {
      const start = performance.now();
      const { numDeletedRows } = await this.write((db) => remove(db, REMOVED_AT_ONCE));
      if (!numDeletedRows) return;
      await sleep(Math.min(LONGEST_PAUSE_MS, PAUSE_PER_BATCH_TIME * (performance.now() - start)));
    }
  }

  /** Rejects unless the database can be read and written. It is cheap enough for every request. */
  async checkHealth(): Promise<void> {
    await this.read((db) => db.selectFrom('generala_rooms').select('id').limit(1).execute());
    await this.#writeHealth.check().catch(fail);
  }

  announce(id: string): void {
    this.#database.announce(id);
  }

  listen(listener: ChangeListener): void {
    this.#database.listen(listener);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#database.close();
  }

  #failWriting(error: unknown): never {
    this.#writeHealth.noteFailure(error);
    fail(error);
  }
}

/** Loads only the driver that is needed. */
export const openDatabase = async (place: Settings['database']): Promise<Database> =>
  place.kind === 'sqlite'
    ? (await import('./sqlite.js')).openSqlite(place.path)
    : (await import('./postgres.js')).openPostgres(place.url);

/** Brings the schema up to date. `isNew` says that no server had used the database before. */
export async function openStore(place: Settings['database']): Promise<{ store: Store; isNew: boolean }> {
  const database = await openDatabase(place);
  try {
    const isNew = await database.changeSchema(async (db) => {
      const hadRooms = await roomsTableOf(db, place.kind);
      await migrate(db, place.kind);
      return !hadRooms;
    });
    const store = new Store(database);
    // No room has this id, but a database that cannot be written refuses it.
    await store.write((db) => db.deleteFrom('generala_rooms').where('id', '=', '').execute());
    return { store, isNew };
  } catch (error) {
    await database.close();
    throw error;
  }
}
