import type { Day } from '../../../src/core/days/day.js';
import type { Time } from '../store/database.js';

export interface LeagueRow {
  key: string;
  /** The secret of its link. It is not hashed, as any member may pass the link on. */
  id: string;
  name: string;
  /** How many have ever joined, and so the last member's number. */
  joins: number;
}

/** The founder is the member with the lowest number, so a league always has one. */
interface MembersTable {
  league_key: string;
  number: number;
  player_id: string;
  name: string;
  /** The server's day, which a later change of time zone does not move. */
  joined_on: Day;
  joined_at: Time;
}

declare module '../store/database.js' {
  interface Schema {
    generala_leagues: LeagueRow;
    generala_league_members: MembersTable;
  }
}
