import { sql } from 'kysely';
import { ROOM_STATUSES, type RoomStatus } from '../../../src/core/game/state.js';
import { parseState, stateJson } from '../game/state-json.js';
import { findingInBatches } from '../store/batches.js';
import type { Queries, Statement } from '../store/database.js';
import type { Store } from '../store/store.js';
import { addOwner, roomIdsOf } from './owners.js';
import { LIFETIME_MS, type StoredRoom } from './stored-room.js';

/** `key:time` for each member that was heard from, between commas. */
const SEEN = sql<
  string | null
>`(select string_agg(member || ':' || seen_at, ',') from generala_presence where room_id = generala_rooms.id)`;

/** `key:player:revoked` for each seat that is a player's, likewise. */
const OWNERS = sql<
  string | null
>`(select string_agg(member || ':' || player_id || ':' || is_token_revoked, ',')
  from generala_seats where room_id = generala_rooms.id)`;

type State = Omit<StoredRoom, 'id' | 'version' | 'movedAt' | 'dueAt' | 'owners' | 'seenAt'>;

function stateOf(room: StoredRoom): string {
  const { id, status, record, secret, commitment, holders, next, isRematch, turnDays, turnEndsAt } = room;
  return stateJson<State>(id, {
    status,
    record,
    secret,
    commitment,
    holders,
    next,
    isRematch,
    turnDays,
    turnEndsAt,
  });
}

function byKey<Value>(list: string | null, read: (...fields: string[]) => Value): Record<string, Value> {
  const entries = list?.split(',').map((entry) => entry.split(':')) ?? [];
  return Object.fromEntries(entries.map(([key, ...fields]) => [key, read(...fields)]));
}

/** Rooms in the database. */
export class RoomStore {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  readonly find = findingInBatches(
    (ids) => this.findAll(ids),
    ({ id }) => id,
  );

  /** Leaves out those that have expired. */
  async findAll(ids: readonly string[]): Promise<StoredRoom[]> {
    const rows = await this.#store.read((db) =>
      db
        .selectFrom('generala_rooms')
        .select(['id', 'version', 'moved_at', 'due_at', 'state', SEEN.as('seen'), OWNERS.as('owners')])
        .where('id', 'in', ids)
        .execute(),
    );
    return rows
      .map(({ id, version, moved_at, due_at, state, seen, owners }) => ({
        ...parseState<State>(id, state),
        id,
        version,
        movedAt: Number(moved_at),
        dueAt: due_at === null ? null : Number(due_at),
        owners: byKey(owners, (playerId, revoked) => ({ playerId, isTokenRevoked: revoked === '1' })),
        seenAt: byKey(seen, Number),
      }))
      .filter(({ movedAt }) => Date.now() - movedAt < LIFETIME_MS);
  }

  idsOf(playerId: string): Promise<string[]> {
    return this.#store.read((db) => roomIdsOf(db, playerId));
  }

  /** Those that are due the longest. The sum keeps the database from choosing the index of last moves. */
  async dueIds(limit: number): Promise<string[]> {
    const now = Date.now();
    const rows = await this.#store.read((db) =>
      db
        .selectFrom('generala_rooms')
        .select('id')
        .where('due_at', '<=', now)
        .where(sql`moved_at + 0`, '>', now - LIFETIME_MS)
        .orderBy('due_at')
        .limit(limit)
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** `also` is stored with the room, or neither is. */
  async insert(room: StoredRoom, also?: Statement<void>): Promise<void> {
    const row = { id: room.id, version: room.version, moved_at: room.movedAt, state: stateOf(room) };
    await this.#change((db) => db.insertInto('generala_rooms').values(row).execute(), also);
  }

  /** Returns false, and changes nothing, unless the room is still at the version of `before`. */
  replace(before: StoredRoom, room: StoredRoom, also?: Statement<void>): Promise<boolean> {
    // What was due may have been done since the room was read, so that is set only anew.
    const due = room.dueAt === before.dueAt ? {} : { due_at: room.dueAt };
    return this.#change(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('generala_rooms')
        .set({ version: room.version, moved_at: room.movedAt, state: stateOf(room), ...due })
        .where('id', '=', room.id)
        .where('version', '=', before.version)
        .executeTakeFirst();
      return numUpdatedRows > 0;
    }, also);
  }

  addOwner(room: StoredRoom, seat: number, playerId: string): Promise<void> {
    return this.#store.transact((db) => addOwner(db, room, seat, playerId));
  }

  async noteSeen(id: string, member: string, at: number): Promise<void> {
    await this.#store.write((db) =>
      db
        .insertInto('generala_presence')
        .values({ room_id: id, member, seen_at: at })
        .onConflict((conflict) => conflict.columns(['room_id', 'member']).doUpdateSet({ seen_at: at }))
        .execute(),
    );
  }

  forgetMember(id: string, member: string): Promise<void> {
    return this.#store.transact(async (db) => {
      for (const table of ['generala_presence', 'generala_seats'] as const)
        await db.deleteFrom(table).where('room_id', '=', id).where('member', '=', member).execute();
    });
  }

  /** Returns false, and changes nothing, if the room has moved on. */
  async remove({ id, version }: StoredRoom): Promise<boolean> {
    const { numDeletedRows } = await this.#store.write((db) =>
      db.deleteFrom('generala_rooms').where('id', '=', id).where('version', '=', version).executeTakeFirst(),
    );
    return numDeletedRows > 0;
  }

  removeExpired(): Promise<void> {
    return this.#store.removeInBatches((db, limit) => {
      const expired = db
        .selectFrom('generala_rooms')
        .select('id')
        .where('moved_at', '<', Date.now() - LIFETIME_MS);
      return db.deleteFrom('generala_rooms').where('id', 'in', expired.limit(limit)).executeTakeFirst();
    });
  }

  /** By status, with which each state begins. */
  countMovedSince(time: number): Promise<Record<RoomStatus, number>> {
    const withStatus = (status: RoomStatus) =>
      sql<number>`cast(count(*) filter (where state like ${`{"status":"${status}"%`}) as integer)`.as(status);
    return this.#store.read((db) =>
      db
        .selectFrom('generala_rooms')
        .select(ROOM_STATUSES.map(withStatus))
        .where('moved_at', '>', time)
        .executeTakeFirstOrThrow(),
    );
  }

  announce(id: string): void {
    this.#store.announce(id);
  }

  /** `also` follows a change that was made. With none, a transaction would only cost time. */
  #change<Result>(change: Statement<Result>, also?: Statement<void>): Promise<Result> {
    if (!also) return this.#store.write(change);
    return this.#store.transact(async (db) => {
      const result = await change(db);
      if (result) await also(db);
      return result;
    });
  }
}

/** Claims what is due in a room, and says when the next thing is. Returns false if a move or another server came first. */
export async function reschedule(db: Queries, room: StoredRoom, dueAt: number | null): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('generala_rooms')
    .set({ due_at: dueAt })
    .where('id', '=', room.id)
    .where('version', '=', room.version)
    .where('due_at', '=', room.dueAt)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
