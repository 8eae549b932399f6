import type { Day } from '../days/day.js';
import type { SavedGame } from '../game/record.js';
import type { PublicPlayer } from './players.js';

/** How long after its day's end a game that was begun can be finished. The day then closes. */
export const GRACE_MS = 3_600_000;

/** The answer to `GET /daily/:day`. */
export interface RankedDay<Rules = SavedGame['rules']> {
  day: Day;
  /** The server's first day is number 1. */
  number: number;
  rules: Rules;
  /** The hex SHA-256 of the secret, from which the dice follow as in a room with no salts: `[]`. */
  commitment: string;
  /** `null` until the day has closed. */
  secret: string | null;
  /** Milliseconds until the day ends on the server's clock, or negative after that. */
  endsIn: number;
  /** Whether someone who is not signed in may play. */
  admitsGuests: boolean;
}

/** The answer to `GET /daily/:day/game` and to a move. It has one seat, and is blank at version 0. */
export interface RankedTry<Record = SavedGame> {
  version: number;
  record: Record;
}

export interface RankingRow extends PublicPlayer {
  /** Equal totals share a rank. */
  rank: number;
  total: number;
  /** The expected points that the player's choices lost against the best ones. */
  givenAway: number;
}

/** The answer to `GET /daily/:day/ranking`. Only finished tries are in it. */
export interface Ranking {
  players: number;
  /** The first ten. */
  top: RankingRow[];
  /** How many made each total, from the lowest up. Totals that nobody made are left out. */
  spread: { total: number; count: number }[];
  /** For the token of a player who has finished that day's try, and otherwise `null`. */
  you: RankingRow | null;
  /** What the expert made of the day's dice. It is `null` whenever `you` is. */
  expertTotal: number | null;
}
