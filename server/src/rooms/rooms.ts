import { isRoomId } from '../../../src/core/protocol/room-id.js';
import { HEARTBEAT_MS, NO_SUCH_ROOM, type RoomMove } from '../../../src/core/protocol/room.js';
import type { Rules } from '../../../src/core/rules/rules.js';
import { refuseUnless } from '../refusal.js';
import { sha256 } from '../secrets.js';
import { isFull, newRoom, rematchOf, withNewcomer, withNewSeat } from './lobby.js';
import { afterMove } from './moves.js';
import { hostOf, isAway, keepsWaiting } from './presence.js';
import type { RoomStore } from './room-store.js';
import { tokenFor } from './secrets.js';
import type { StoredRoom } from './stored-room.js';

export interface Seated {
  room: StoredRoom;
  seat: number;
  token: string;
}

export interface Newcomer {
  name: string;
  salt?: string;
  claim?: string;
}

/** A seat that was heard from this lately is not written down again. */
const FRESH_MS = HEARTBEAT_MS / 2;

/** Hashes are compared, so the time that it takes tells nothing of a token. */
function seatOf({ holders }: StoredRoom, token: string): number {
  const hash = sha256(token);
  return holders.findIndex(({ tokenHash }) => tokenHash === hash);
}

const withSeen = (room: StoredRoom, key: string, at: number): StoredRoom => ({
  ...room,
  seenAt: { ...room.seenAt, [key]: at },
});

/** What can be asked of rooms. Each change is one compare-and-set, stored before anyone hears of it. */
export class Rooms {
  readonly #store: RoomStore;
  readonly #onSeen: (room: StoredRoom) => void;

  /** `onSeen` is told of every room that is read or changed. */
  constructor(store: RoomStore, onSeen: (room: StoredRoom) => void) {
    this.#store = store;
    this.#onSeen = onSeen;
  }

  async read(id: string): Promise<StoredRoom> {
    return this.#seen(await this.#find(id));
  }

  async readAll(ids: readonly string[]): Promise<StoredRoom[]> {
    return (await this.#store.findAll(ids)).map((room) => this.#seen(room));
  }

  async open(name: string, rules: Rules): Promise<Seated> {
    const empty = newRoom(rules);
    const token = tokenFor(empty.id);
    const opened = withNewSeat(empty, { name, level: null }, sha256(token));
    await this.#store.insert(opened);
    return { room: await this.#hearFrom(opened, opened.holders[0].key), seat: 0, token };
  }

  async join(id: string, { name, salt, claim }: Newcomer): Promise<Seated> {
    const token = tokenFor(id, claim);
    // A newcomer names no version, so one who loses a race is tried again.
    for (;;) {
      let room: StoredRoom | undefined = await this.#find(id);
      if (seatOf(room, token) < 0) {
        refuseUnless(room.status === 'lobby', 'no_seat', 'the game has begun');
        refuseUnless(!isFull(room), 'no_seat', 'the room is full');
        room = await this.#replace(room, withNewcomer(room, name, sha256(token), salt));
      }
      if (!room) continue;
      const seat = seatOf(room, token);
      return { room: this.#changed(await this.#hearFrom(room, room.holders[seat].key)), seat, token };
    }
  }

  async move(id: string, token: string, version: number, move: RoomMove): Promise<StoredRoom> {
    const { room, seat, key } = await this.#authorise(id, token);
    refuseUnless(
      version === room.version,
      'other_version',
      `the room is at version ${room.version}, not ${version}`,
    );
    // Whoever moves is there, which can make them the host.
    const wished = { ...afterMove(withSeen(room, key, Date.now()), seat, move), seenAt: room.seenAt };
    const moved = await (move.type === 'rematch'
      ? this.#replaceWithRematch(withSeen(room, key, Date.now()), wished)
      : this.#replace(room, wished));
    refuseUnless(moved, 'other_version', `the room has moved on from version ${version}`);
    const removed = move.type === 'remove' && move.key;
    if (removed) await this.#store.forgetMember(id, removed);
    return this.#changed(removed === key ? moved : await this.#hearFrom(moved, key));
  }

  /** Stores a change that no request asked for, unless the room has moved on. */
  async advance(before: StoredRoom, changed: StoredRoom): Promise<void> {
    const moved = await this.#replace(before, changed);
    if (moved) this.#changed(moved);
  }

  /** A heartbeat, or with `isHere` off a goodbye. */
  async attend(id: string, token: string, isHere: boolean): Promise<StoredRoom> {
    const { room, seat, key } = await this.#authorise(id, token);
    const attended = await (isHere ? this.#hearFrom(room, key) : this.#note(room, key, 0));
    const isSame = isAway(room, seat) === isAway(attended, seat) && hostOf(room) === hostOf(attended);
    return isSame ? this.#seen(attended) : this.#changed(attended);
  }

  async #find(id: string): Promise<StoredRoom> {
    const room = isRoomId(id) && (await this.#store.find(id));
    refuseUnless(room, 'no_room', NO_SUCH_ROOM);
    return room;
  }

  async #authorise(id: string, token: string) {
    const room = await this.#find(id);
    const seat = seatOf(room, token);
    refuseUnless(seat >= 0, 'wrong_token', 'the token is not that of a seat in this room');
    return { room, seat, key: room.holders[seat].key };
  }

  /** Undefined if another change came first. */
  async #replace(before: StoredRoom, changed: StoredRoom): Promise<StoredRoom | undefined> {
    const movedAt = keepsWaiting(before, changed) ? before.movedAt : Date.now();
    const room = { ...changed, version: before.version + 1, movedAt };
    return (await this.#store.replace(room, before.version)) ? room : undefined;
  }

  /** The new room is there before the old one points at it. A crash in between leaves one that nobody can find. */
  async #replaceWithRematch(before: StoredRoom, ended: StoredRoom): Promise<StoredRoom | undefined> {
    const rematch = rematchOf(before, ended.next!);
    await this.#store.insert(rematch);
    await Promise.all(Object.entries(rematch.seenAt).map(([key, at]) => this.#note(rematch, key, at)));
    const moved = await this.#replace(before, ended);
    if (!moved) await this.#store.remove(rematch.id);
    return moved;
  }

  async #hearFrom(room: StoredRoom, key: string): Promise<StoredRoom> {
    const now = Date.now();
    return now - (room.seenAt[key] ?? 0) < FRESH_MS ? room : this.#note(room, key, now);
  }

  async #note(room: StoredRoom, key: string, at: number): Promise<StoredRoom> {
    await this.#store.noteSeen(room.id, key, at);
    return withSeen(room, key, at);
  }

  #changed(room: StoredRoom): StoredRoom {
    this.#store.announce(room.id);
    return this.#seen(room);
  }

  #seen(room: StoredRoom): StoredRoom {
    this.#onSeen(room);
    return room;
  }
}
