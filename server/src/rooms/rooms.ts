import { isRoomId } from '../../../src/core/protocol/room-id.js';
import type { RoomSummary } from '../../../src/core/protocol/room-summary.js';
import { HEARTBEAT_MS, NO_SUCH_ROOM, type RoomMove } from '../../../src/core/protocol/room.js';
import type { TurnDays } from '../../../src/core/protocol/slow.js';
import type { Rules } from '../../../src/core/rules/rules.js';
import { refuseUnless } from '../refusal.js';
import { sha256 } from '../secrets.js';
import type { Statement } from '../store/database.js';
import { isFull, newRoom, rematchOf, withNewcomer, withNewSeat } from './lobby.js';
import { afterMove } from './moves.js';
import { addOwner, copyOwners, seatOfPlayer, seatOfToken } from './owners.js';
import { hasSaidGoodbye, hostOf, isAway, keepsWaiting, peopleIn } from './presence.js';
import type { RoomStore } from './room-store.js';
import { tokenFor } from './secrets.js';
import type { StoredRoom } from './stored-room.js';
import { byUrgency, summaryOf } from './summary.js';
import { withClock } from './turn-clock.js';

export interface Seated {
  room: StoredRoom;
  seat: number;
  /** `null` for a player whose seat was taken from another device. */
  token: string | null;
}

interface Opener {
  name: string;
  rules: Rules;
  turnDays?: TurnDays | null;
}

interface Newcomer {
  name: string;
  salt?: string;
  claim?: string;
}

/** Who asks. The token is looked up as a player's only if it is no seat's. */
export interface Asker {
  token: string;
  playerId(): Promise<string | undefined>;
}

/** Gives the id of the player who is taking a seat in this room, if it is a player. */
export type FindOwner = (room: StoredRoom) => Promise<string | undefined>;

/** A seat that was heard from this lately is not written down again. */
const FRESH_MS = HEARTBEAT_MS / 2;

const NO_SEATS_TOKEN = 'the token is not that of a seat in this room';

/** Makes the seat that was added last the player's. */
const owningNewSeat = (room: StoredRoom, playerId?: string): Statement<void> | undefined =>
  playerId ? (db) => addOwner(db, room, room.holders.length - 1, playerId) : undefined;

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

  async listFor(playerId: string): Promise<RoomSummary[]> {
    const ids = await this.#store.idsOf(playerId);
    const rooms = ids.length ? await this.readAll(ids) : [];
    return rooms
      .sort((a, b) => b.movedAt - a.movedAt)
      .flatMap((room) => {
        const seat = seatOfPlayer(room, playerId);
        // The last person to leave a lobby keeps their seat only until someone comes.
        const isLeft = seat < 0 || (room.status === 'lobby' && hasSaidGoodbye(room, seat));
        return isLeft ? [] : summaryOf(room, seat);
      })
      .sort(byUrgency);
  }

  async open({ name, rules, turnDays }: Opener, findOwner: FindOwner): Promise<Seated> {
    const empty = newRoom(rules, turnDays ?? undefined);
    const token = tokenFor(empty.id);
    const opened = withNewSeat(empty, { name, level: null }, sha256(token));
    await this.#store.insert(opened, owningNewSeat(opened, await findOwner(opened)));
    return { room: await this.#afterRequest(opened, opened.holders[0].key), seat: 0, token };
  }

  async join(id: string, { name, salt, claim }: Newcomer, findOwner: FindOwner): Promise<Seated> {
    const token = tokenFor(id, claim);
    // A newcomer names no version, so one who loses a race is tried again.
    for (;;) {
      let room: StoredRoom | undefined = await this.#find(id);
      const playerId = await findOwner(room);
      const playersSeat = seatOfPlayer(room, playerId);
      if (seatOfToken(room, token) < 0) {
        if (playersSeat >= 0) return { room: this.#seen(room), seat: playersSeat, token: null };
        refuseUnless(room.status === 'lobby', 'no_seat', 'the game has begun');
        refuseUnless(!isFull(room), 'no_seat', 'the room is full');
        const joined = withNewcomer(room, name, sha256(token), salt);
        room = await this.#replace(room, joined, owningNewSeat(joined, playerId));
      }
      if (!room) continue;
      const seat = seatOfToken(room, token);
      return { room: this.#changed(await this.#afterRequest(room, room.holders[seat].key)), seat, token };
    }
  }

  /** Makes the token's seat the player's, unless it has an owner or they have a seat there. */
  async addToList(id: string, token: string, playerId: string): Promise<void> {
    const room = await this.#find(id);
    const seat = seatOfToken(room, token);
    refuseUnless(seat >= 0, 'not_seated', NO_SEATS_TOKEN);
    if (!room.owners[room.holders[seat].key] && seatOfPlayer(room, playerId) < 0)
      await this.#store.addOwner(room, seat, playerId);
  }

  async move(id: string, asker: Asker, version: number, move: RoomMove): Promise<StoredRoom> {
    const { room, seat, key } = await this.#authorise(id, asker);
    refuseUnless(
      version === room.version,
      'other_version',
      `the room is at version ${room.version}, not ${version}`,
    );
    // Whoever moves is there, which can make them the host.
    const wished = { ...afterMove(withSeen(room, key, Date.now()), seat, move), seenAt: room.seenAt };
    const moved = await (move.type === 'rematch'
      ? this.#replaceWithRematch(withSeen(room, key, Date.now()), wished, seat)
      : this.#replace(room, wished));
    refuseUnless(moved, 'other_version', `the room has moved on from version ${version}`);
    const removed = move.type === 'remove' && move.key;
    if (removed) await this.#store.forgetMember(id, removed);
    return this.#changed(removed === key ? moved : await this.#afterRequest(moved, key));
  }

  /** The last person in a lobby cannot give up their seat, but can end the room. */
  async close(id: string, asker: Asker): Promise<void> {
    const { room } = await this.#authorise(id, asker);
    const isAlone = room.status === 'lobby' && peopleIn(room).length === 1;
    refuseUnless(isAlone, 'illegal_move', 'only the last person in a lobby can close the room');
    refuseUnless(await this.#store.remove(room), 'other_version', 'the room has just changed');
  }

  /** Stores a change that no request asked for, unless the room has moved on. */
  async advance(before: StoredRoom, changed: StoredRoom): Promise<void> {
    const moved = await this.#replace(before, changed);
    if (moved) this.#changed(moved);
  }

  /** A heartbeat, or with `isHere` off a goodbye. */
  async attend(id: string, asker: Asker, isHere: boolean): Promise<StoredRoom> {
    const { room, seat, key } = await this.#authorise(id, asker);
    const attended = await (isHere ? this.#hearFrom(room, key) : this.#note(room, key, 0));
    const isSame = isAway(room, seat) === isAway(attended, seat) && hostOf(room) === hostOf(attended);
    return isSame ? this.#seen(attended) : this.#changed(attended);
  }

  async #find(id: string): Promise<StoredRoom> {
    const room = isRoomId(id) && (await this.#store.find(id));
    refuseUnless(room, 'no_room', NO_SUCH_ROOM);
    return room;
  }

  async #authorise(id: string, asker: Asker) {
    const room = await this.#find(id);
    const byToken = seatOfToken(room, asker.token);
    const playerId = byToken < 0 ? await asker.playerId() : undefined;
    const seat = playerId ? seatOfPlayer(room, playerId) : byToken;
    refuseUnless(seat >= 0, playerId ? 'not_seated' : 'wrong_token', NO_SEATS_TOKEN);
    return { room, seat, key: room.holders[seat].key };
  }

  /** Undefined if another change came first. */
  async #replace(
    before: StoredRoom,
    changed: StoredRoom,
    also?: Statement<void>,
  ): Promise<StoredRoom | undefined> {
    const movedAt = keepsWaiting(before, changed) ? before.movedAt : Date.now();
    const room = { ...withClock(before, changed), version: before.version + 1, movedAt };
    return (await this.#store.replace(before, room, also)) ? room : undefined;
  }

  /** The new room is there before the old one points at it, but is in nobody's list until then. */
  async #replaceWithRematch(
    before: StoredRoom,
    ended: StoredRoom,
    asker: number,
  ): Promise<StoredRoom | undefined> {
    const rematch = rematchOf(before, ended.next!, asker);
    await this.#store.insert(rematch);
    await Promise.all(Object.entries(rematch.seenAt).map(([key, at]) => this.#note(rematch, key, at)));
    const moved = await this.#replace(before, ended, (db) => copyOwners(db, before.id, rematch));
    if (!moved) await this.#store.remove(rematch);
    return moved;
  }

  /** In a live room any request shows that a seat is there. In a slow one only a heartbeat shows that it is looking. */
  async #afterRequest(room: StoredRoom, key: string): Promise<StoredRoom> {
    return room.turnDays ? room : this.#hearFrom(room, key);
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
