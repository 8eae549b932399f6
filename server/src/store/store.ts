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

const LIFETIME_MS = 30 * 24 * 3_600_000;
const REMOVED_AT_ONCE = 200;

/** The database did not answer. A write that fails so may or may not have been stored. */
export class StoreError extends Error {}

function fail(cause: unknown): never {
  throw new StoreError(causeOf(cause), { cause });
}

const SEEN = sql<
  string | null
>`(select string_agg(member || ':' || seen_at, ',') from presence where room_id = rooms.id)`;

/** Rooms in a database, which is the only truth. */
export class Store {
  readonly #database: Database;
  #isClosed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  readonly find = inBatches(async (ids: string[]): Promise<(StoredRoom | undefined)[]> => {
    const found = new Map((await this.findAll(ids)).map((room) => [room.id, room]));
    return ids.map((id) => found.get(id));
  });

  /** Leaves out those that have expired. */
  async findAll(ids: readonly string[]): Promise<StoredRoom[]> {
    const rows = await this.#database.queries
      .selectFrom('rooms')
      .select(['id', 'version', 'moved_at', 'state', SEEN.as('seen')])
      .where('id', 'in', ids)
      .execute()
      .catch(fail);
    return rows.map(roomOf).filter(({ movedAt }) => Date.now() - movedAt < LIFETIME_MS);
  }

  async insert(room: StoredRoom): Promise<void> {
    const row = { id: room.id, version: room.version, moved_at: room.movedAt, state: stateOf(room) };
    await this.#write((queries) => queries.insertInto('rooms').values(row).execute());
  }

  /** Returns false, and changes nothing, unless the room is still at version `before`. */
  async replace(room: StoredRoom, before: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#write((queries) =>
      queries
        .updateTable('rooms')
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
        .insertInto('presence')
        .values({ room_id: id, member, seen_at: at })
        .onConflict((conflict) => conflict.columns(['room_id', 'member']).doUpdateSet({ seen_at: at }))
        .execute(),
    );
  }

  async forgetMember(id: string, member: string): Promise<void> {
    await this.#write((queries) =>
      queries.deleteFrom('presence').where('room_id', '=', id).where('member', '=', member).execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.#write((queries) => queries.deleteFrom('rooms').where('id', '=', id).execute());
  }

  /** In small batches, so that moves get in between. */
  async removeExpired(): Promise<void> {
    while (!this.#isClosed) {
      const { numDeletedRows } = await this.#write((queries) => {
        const expired = queries
          .selectFrom('rooms')
          .select('id')
          .where('moved_at', '<', Date.now() - LIFETIME_MS);
        return queries
          .deleteFrom('rooms')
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
      .selectFrom('rooms')
      .select(ROOM_STATUSES.map(withStatus))
      .where('moved_at', '>', time)
      .executeTakeFirstOrThrow()
      .catch(fail);
  }

  async checkHealth(): Promise<void> {
    await this.#database.queries.selectFrom('rooms').select('id').limit(1).execute().catch(fail);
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
    return this.#database.write(statement).catch(fail);
  }
}

/** Loads only the driver that is needed, and brings the schema up to date. */
export async function openStore(place: Settings['database']): Promise<Store> {
  const database =
    place.kind === 'sqlite'
      ? (await import('./sqlite.js')).openSqlite(place.path)
      : (await import('./postgres.js')).openPostgres(place.url);
  const store = new Store(database);
  try {
    await migrate(database.queries);
    // No room has this id, but a database that cannot be written refuses it.
    await store.remove('');
  } catch (error) {
    await database.close();
    throw error;
  }
  return store;
}
