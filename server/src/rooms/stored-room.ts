import type { GameRecord } from '../../../src/core/game/record.js';
import type { RoomStatus } from '../../../src/core/game/state.js';
import type { Reaction } from '../../../src/core/protocol/reactions.js';
import type { TurnDays } from '../../../src/core/protocol/slow.js';
import type { Box } from '../../../src/core/rules/card.js';

/** A room outlasts its last move by this long, which is more than any turn's time. */
export const LIFETIME_MS = 30 * 24 * 3_600_000;

/** Who holds a seat. */
export interface Holder {
  key: string;
  /** `null` for a computer. */
  tokenHash: string | null;
  salt: string;
  standIn: boolean;
  /** The stand-in leaves when it has written a box. */
  isForOneTurn?: boolean;
  standInBoxes?: readonly Box[];
  reaction?: Reaction;
}

/** The player to whom a seat belongs. */
interface Owner {
  playerId: string;
  /** They have signed other devices out, one of which may hold the seat's own token. */
  isTokenRevoked: boolean;
}

/** All that is known of a room, secrets included. It is never changed in place. */
export interface StoredRoom {
  id: string;
  version: number;
  movedAt: number;
  status: RoomStatus;
  record: GameRecord;
  secret: string;
  commitment: string;
  /** By seat. */
  holders: readonly Holder[];
  next: string | null;
  /** Its players were taken along from another room, and not invited. */
  isRematch?: boolean;
  /** Only in a slow room. */
  turnDays?: TurnDays;
  turnEndsAt?: number;
  /** When a slow room next needs the server with no request behind it. A change to it raises no version. */
  dueAt: number | null;
  /** By key. They are stored apart too, and a seat need not have one. */
  owners: Readonly<Record<string, Owner>>;
  /** When each holder was last heard from, by key. It is stored apart, and raises no version. */
  seenAt: Readonly<Record<string, number>>;
}
