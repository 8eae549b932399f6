import type { RoomStatus } from '../game/state.js';
import type { Seat } from '../game/table.js';
import type { TurnDays } from './slow.js';

/** A room as it stands for one of its players. */
export interface RoomSummary {
  id: string;
  status: RoomStatus;
  yourTurn: boolean;
  /** The player's seat. */
  you: number;
  /** That seat's key among the room's `members`. */
  key: string;
  host: number;
  seats: readonly Seat[];
  totals: number[];
  /** The seat in turn, or `null` unless the game is under way. */
  seat: number | null;
  /** Empty until the game is over. */
  winners: readonly number[];
  turnDays: TurnDays | null;
  /** As a room's. */
  hoursLeft: number | null;
}

/** The JSON of a push message. A `reminder` says that the turn's time is nearly up. */
export interface RoomNotification {
  type: 'turn' | 'reminder' | 'result';
  room: RoomSummary;
}
