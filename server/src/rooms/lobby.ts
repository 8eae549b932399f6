import { newRecord } from '../../../src/core/game/record.js';
import type { Seat } from '../../../src/core/game/table.js';
import type { TurnDays } from '../../../src/core/protocol/slow.js';
import { MAX_SEATS } from '../../../src/core/rules/position.js';
import type { Rules } from '../../../src/core/rules/rules.js';
import { refuseUnless } from '../refusal.js';
import { randomHex, sha256 } from '../secrets.js';
import { hasSaidGoodbye, isGone, peopleIn } from './presence.js';
import { newRoomId } from './secrets.js';
import type { Holder, StoredRoom } from './stored-room.js';

/** A lobby with no seat yet. Its secret is drawn before any salt is known. */
export function newRoom(rules: Rules, turnDays: TurnDays | undefined, id = newRoomId()): StoredRoom {
  const secret = randomHex(32);
  return {
    id,
    version: 1,
    movedAt: Date.now(),
    status: 'lobby',
    record: newRecord({ rules, seats: [], seed: null }),
    secret,
    commitment: sha256(secret),
    holders: [],
    next: null,
    turnDays,
    dueAt: null,
    owners: {},
    seenAt: {},
  };
}

export const withSeats = (room: StoredRoom, seats: readonly Seat[], holders = room.holders): StoredRoom => ({
  ...room,
  record: { ...room.record, seats },
  holders,
});

export const withHolder = (room: StoredRoom, seat: number, change: Partial<Holder>): StoredRoom => ({
  ...room,
  holders: room.holders.with(seat, { ...room.holders[seat], ...change }),
});

export const isFull = ({ holders }: StoredRoom): boolean => holders.length === MAX_SEATS;

export function withNewSeat(room: StoredRoom, seat: Seat, tokenHash: string | null, salt = ''): StoredRoom {
  const holder = { key: randomHex(6), tokenHash, salt, standIn: false };
  return withSeats(room, [...room.record.seats, seat], [...room.holders, holder]);
}

export function withoutSeat(room: StoredRoom, seat: number): StoredRoom {
  const hasOtherPerson = peopleIn(room).some((other) => other !== seat);
  refuseUnless(hasOtherPerson, 'illegal_move', 'the last person cannot be removed');
  return withSeats(room, room.record.seats.toSpliced(seat, 1), room.holders.toSpliced(seat, 1));
}

/** The last person cannot give up their seat, so one who has left loses it to the next who comes. */
export function withNewcomer(room: StoredRoom, name: string, tokenHash: string, salt?: string): StoredRoom {
  const joined = withNewSeat(room, { name, level: null }, tokenHash, salt);
  const people = peopleIn(room);
  return people.length === 1 && hasSaidGoodbye(room, people[0]) ? withoutSeat(joined, people[0]) : joined;
}

/**
 * Everyone who is not gone, with the same token, in a lobby, where each can salt the new secret. In a slow
 * room the others may not look for days, so whoever asked sits first, and is the host.
 */
export function rematchOf(ended: StoredRoom, id: string, asker: number): StoredRoom {
  const { record, holders, turnDays } = ended;
  const first = turnDays ? asker : 0;
  const staying = holders
    .map((_, place) => (first + place) % holders.length)
    .filter((seat) => !isGone(ended, seat));
  const keys = staying.map((seat) => holders[seat].key);
  const seen = Object.entries(turnDays ? {} : ended.seenAt).filter(([key]) => keys.includes(key));
  return withSeats(
    {
      ...newRoom(record.rules, turnDays, id),
      isRematch: true,
      seenAt: Object.fromEntries(seen),
    },
    staying.map((seat) => record.seats[seat]),
    staying.map((seat) => ({
      key: holders[seat].key,
      tokenHash: holders[seat].tokenHash,
      salt: '',
      standIn: false,
    })),
  );
}
