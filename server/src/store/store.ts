import { sql } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ROOM_STATUSES, type RoomStatus } from '../../../src/core/game/state.js';
import { causeOf } from '../log.js';
import type { StoredRoom } from './stored-room.js';
import type { Settings } from '../settings.js';
import { inBatches } from './batches.js';
import type { ChangeListener, Database, Queries } from './database.js';
import { migrate } from './migrations.js';
import { roomOf, stateOf } from './rows.js';
import { roomsTableOf } from './tables.js';
import { WriteHealth } from './write-health.js';

const LIFETIME_MS = 30 * 24 * 3_600_000;
const REMOVED_AT_ONCE = 200;

/** The database did not answer. A write that fails so may or may not have been stored. */
export class StoreError extends Error {}

function fail(cause: unknown): never {
  throw new StoreError(causeOf(cause), { cause });
}

const SEEN = sql<
  string | null
>`(select string_agg(member || ':' || seen_at, ',') from generala_presence where room_id = generala_rooms.id)`;

/** Rooms in a database, which is the only truth. */
export class Store {
  /** Which database was opened, and whether no server had used it before. */
  readonly opened: { place: string; isNew: boolean };
  readonly #database: Database;
  readonly #writeHealth: WriteHealth;
  #isClosed = false;

  constructor(database: Database, isNew: boolean) {
    this.opened = { place: database.place, isNew };
    this.#database = database;
    this.#writeHealth = new WriteHealth(database);
  }

  readonly find = inBatches(async (ids: string[]): Promise<(StoredRoom | undefined)[]> => {
    const found = new Map((await this.findAll(ids)).map((room) => [room.id, room]));
    return ids.map((id) => found.get(id));
  });

  /** Leaves out those that have expired. */
  async findAll(ids: readonly string[]): Promise<StoredRoom[]> {
    const rows = await this.#database.queries
      .selectFrom('generala_rooms')
      .select(['id', 'version', 'moved_at', 'state', SEEN.as('seen')])
      .where('id', 'in', ids)
      .execute()
      .catch(fail);
    return rows.map(roomOf).filter(({ movedAt }) => Date.now() - movedAt < LIFETIME_MS);
  }

  async insert(room: StoredRoom): Promise<void> {
    const row = { id: room.id, version: room.version, moved_at: room.movedAt, state: stateOf(room) };
    await this.#write((queries) => queries.insertInto('generala_rooms').values(row).execute());
  }

  /** Returns false, and changes nothing, unless the room is still at version `before`. */
  async replace(room: StoredRoom, before: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((queries) =>
      queries
        .updateTable('generala_rooms')
        .set({ version: room.version, moved_at: room.movedAt, state: stateOf(room) })
        .where('id', '=', room.id)
        .where('version', '=', before)
        .executeTakeFirst(),
    );
    return numUpdatedRows > 0;
  }

  async noteSeen(id: string, member: string, at: number): Promise<void> {
    await this.#write((queries) =>
      queries
        .insertInto('generala_presence')
        .values({ room_id: id, member, seen_at: at })
        .onConflict((conflict) => conflict.columns(['room_id', 'member']).doUpdateSet({ seen_at: at }))
        .execute(),
    );
  }

  async forgetMember(id: string, member: string): Promise<void> {
    await this.#write((queries) =>
      queries
        .deleteFrom('generala_presence')
        .where('room_id', '=', id)
        .where('member', '=', member)
        .execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.#write((queries) => queries.deleteFrom('generala_rooms').where('id', '=', id).execute());
  }

  /** In small batches, so that moves get in between. */
  async removeExpired(): Promise<void> {
    while (!this.#isClosed) {
      const { numDeletedRows } = await this.#write((queries) => {
        const expired = queries
          .selectFrom('generala_rooms')
          .select('id')
          .where('moved_at', '<', Date.now() - LIFETIME_MS);
        return queries
          .deleteFrom('generala_rooms')
          .where('id', 'in', expired.limit(REMOVED_AT_ONCE))
          .executeTakeFirst();
      });
      if (numDeletedRows < REMOVED_AT_ONCE) return;
      await nextTurn();
    }
  }

  /** By status, with which each state begins. */
  async countMovedSince(time: number): Promise<Record<RoomStatus, number>> {
    const withStatus = (status: RoomStatus) =>
      sql<number>`cast(count(*) filter (where state like ${`{"status":"${status}"%`}) as integer)`.as(status);
    return this.#database.queries
      .selectFrom('generala_rooms')
      .select(ROOM_STATUSES.map(withStatus))
      .where('moved_at', '>', time)
      .executeTakeFirstOrThrow()
      .catch(fail);
  }

  /** Rejects unless the database can be read and written. It is cheap enough for every request. */
  async checkHealth(): Promise<void> {
    await this.#database.queries.selectFrom('generala_rooms').select('id').limit(1).execute().catch(fail);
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

  #write<Result>(statement: (queries: Queries) => Promise<Result>): Promise<Result> {
    return this.#database.write(statement).catch((error) => {
      this.#writeHealth.noteFailure(error);
      fail(error);
    });
  }
}

/** Loads only the driver that is needed, and brings the schema up to date. */
export async function openStore(place: Settings['database']): Promise<Store> {
  const database =
    place.kind === 'sqlite'
      ? await (await import('./sqlite.js')).openSqlite(place.path)
      : (await import('./postgres.js')).openPostgres(place.url);
  try {
    const isNew = await database.changeSchema(async (db) => {
      const hadRooms = await roomsTableOf(db, place.kind);
      await migrate(db, place.kind);
      return !hadRooms;
    });
    const store = new Store(database, isNew);
    // No room has this id, but a database that cannot be written refuses it.
    await store.remove('');
    return store;
  } catch (error) {
    await database.close();
    throw error;
  }
}
