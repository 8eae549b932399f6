import type { GameRecord, SavedGame } from '../game/record.js';
import type { RoomStatus } from '../game/state.js';
import type { Box } from '../rules/card.js';
import type { Reaction, ReactionName } from './reactions.js';
import type { TurnDays } from './slow.js';

/** The champion is too heavy to run for strangers. */
export const ROOM_LEVELS = ['easy', 'classic', 'expert'] as const;

export type RoomLevel = (typeof ROOM_LEVELS)[number];

export const LONGEST_ROOM_NAME = 40;

export const isRoomName = (name: unknown): name is string =>
  typeof name === 'string' && name.trim().length <= LONGEST_ROOM_NAME;

/** How often a seat says that it is there. */
export const HEARTBEAT_MS = 15_000;

/** The `error` of a missing room. Any other 404 comes from an address that is no room server's. */
export const NO_SUCH_ROOM = 'there is no such room, or it has expired';

/** Who has a seat, beside what the record says. */
export interface Member {
  /** Stays with the member when seats change their numbers. It is no secret. */
  key: string;
  /** A person whose browser has not been heard from lately. Nobody is away in a slow room. */
  away: boolean;
  /** The computer plays this person's seat until they are back, or in a slow room for an overdue turn. */
  standIn: boolean;
  /** In a slow room, the boxes that the computer wrote for them, if any. Nobody need have been looking. */
  standInBoxes?: readonly Box[];
  reaction?: Reaction;
}

/** All that a server tells of a room. */
export interface Room<Record = SavedGame> {
  id: string;
  /** Grows with every change. Who is away, and so `host`, `overdue` and `hoursLeft`, can change without it. */
  version: number;
  status: RoomStatus;
  record: Record;
  /** The hex SHA-256 of the secret. */
  commitment: string;
  /** `null` until the game is over. */
  secret: string | null;
  /** By seat. Empty where none was given. */
  salts: string[];
  /** By seat. */
  members: Member[];
  /** The seat that runs the lobby: the first whose person is not away, or has only just gone silent. */
  host: number;
  /** The person in turn has made no move for two minutes, and in a slow room their time is up too. */
  overdue: boolean;
  /** `null` in a live room. A server from before slow games sends neither this nor `hoursLeft`. */
  turnDays?: TurnDays | null;
  /** What is left of a person's turn in a slow room, rounded up, or else `null`. */
  hoursLeft?: number | null;
  /** The id of the rematch. */
  next: string | null;
}

/** A room whose record has been read. One that came as an update has that update's `cursor`. */
export type ReadRoom = Room<GameRecord> & { cursor?: string };

export type RoomMove =
  | { type: 'roll' }
  | { type: 'hold'; held: readonly boolean[] }
  | { type: 'score'; box: Box }
  | { type: 'salt'; salt: string }
  | { type: 'rename'; name: string }
  | { type: 'addComputer'; level: RoomLevel }
  | { type: 'remove'; key: string }
  | { type: 'start'; salt?: string }
  | { type: 'standIn'; key: string }
  | { type: 'return' }
  | { type: 'react'; reaction: ReactionName }
  | { type: 'rematch' };

/** What whoever takes a seat is told. */
export interface JoinResult {
  room: ReadRoom;
  seat: number;
  /** `null` for a player who has the seat already, from another device. */
  token: string | null;
}
