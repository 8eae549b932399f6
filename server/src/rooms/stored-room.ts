import type { GameRecord } from '../../../src/core/game/record.js';
import type { RoomStatus } from '../../../src/core/game/state.js';

/** Who holds a seat. */
export interface Holder {
  key: string;
  /** `null` for a computer. */
  tokenHash: string | null;
  salt: string;
  standIn: boolean;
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
  /** When each holder was last heard from, by key. It is stored apart, and raises no version. */
  seenAt: Readonly<Record<string, number>>;
}
