import { sql } from 'kysely';
import { ROOM_STATUSES, type RoomStatus } from '../../../src/core/game/state.js';
import { parseState, stateJson } from '../game/state-json.js';
import { findingInBatches } from '../store/batches.js';
import type { Store } from '../store/store.js';
import type { StoredRoom } from './stored-room.js';

const LIFETIME_MS = 30 * 24 * 3_600_000;

/** `key:time` for each member that was heard from, between commas. */
const SEEN = sql<
  string | null
>`(select string_agg(member || ':' || seen_at, ',') from generala_presence where room_id = generala_rooms.id)`;

type State = Omit<StoredRoom, 'id' | 'version' | 'movedAt' | 'seenAt'>;

const stateOf = ({ id, status, record, secret, commitment, holders, next, isRematch }: StoredRoom): string =>
  stateJson<State>(id, { status, record, secret, commitment, holders, next, isRematch });

function seenAtOf(seen: string | null): StoredRoom['seenAt'] {
  const pairs = seen?.split(',').map((pair) => pair.split(':')) ?? [];
  return Object.fromEntries(pairs.map(([key, at]) => [key, Number(at)]));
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
        .select(['id', 'version', 'moved_at', 'state', SEEN.as('seen')])
        .where('id', 'in', ids)
        .execute(),
    );
    return rows
      .map(({ id, version, moved_at, state, seen }) => ({
        ...parseState<State>(id, state),
        id,
        version,
        movedAt: Number(moved_at),
        seenAt: seenAtOf(seen),
      }))
      .filter(({ movedAt }) => Date.now() - movedAt < LIFETIME_MS);
  }

  async insert(room: StoredRoom): Promise<void> {
    const row = { id: room.id, version: room.version, moved_at: room.movedAt, state: stateOf(room) };
    await this.#store.write((db) => db.insertInto('generala_rooms').values(row).execute());
  }

  /** Returns false, and changes nothing, unless the room is still at version `before`. */
  async replace(room: StoredRoom, before: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#store.write((db) =>
      db
        .updateTable('generala_rooms')
        .set({ version: room.version, moved_at: room.movedAt, state: stateOf(room) })
        .where('id', '=', room.id)
        .where('version', '=', before)
        .executeTakeFirst(),
    );
    return numUpdatedRows > 0;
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

  async forgetMember(id: string, member: string): Promise<void> {
    await this.#store.write((db) =>
      db.deleteFrom('generala_presence').where('room_id', '=', id).where('member', '=', member).execute(),
    );
  }

  async remove(id: string): Promise<void> {
    await this.#store.write((db) => db.deleteFrom('generala_rooms').where('id', '=', id).execute());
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
}
