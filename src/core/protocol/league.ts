import type { Day } from '../days/day.js';

export const MOST_MEMBERS = 200;

/** How many leagues a player may found or join. */
export const MOST_LEAGUES = 20;

/** Of a league and of a member. */
export const LONGEST_LEAGUE_NAME = 40;

/** In hex digits, so 96 bits. */
export const LEAGUE_ID_LENGTH = 24;

export const isLeagueId = (id: unknown): id is string =>
  typeof id === 'string' && id.length === LEAGUE_ID_LENGTH && /^[\da-f]+$/.test(id);

export interface LeagueHeading {
  /** The secret in its link, which lets anyone join. It changes when the founder replaces the link. */
  id: string;
  /** It never changes, and opens nothing. */
  key: string;
  name: string;
}

/** An item of `GET /players/me/leagues`, where the league that was joined last comes first. */
export interface OwnLeague extends LeagueHeading {
  memberName: string;
}

/** The answer to `GET /leagues/:id/invitation`. Only members see names. */
export interface Invitation {
  members: number;
}

export interface LeagueMember {
  /** Members are numbered as they join, and no number is used twice. */
  number: number;
  name: string;
  /** Equal totals share a rank. */
  rank: number;
  /** The sum of this week's totals, as far as the asker may see them. */
  total: number;
  /** They have finished today's try. */
  hasPlayed: boolean;
  /** Today's total. It is `null` until both they and the asker have played. */
  today: number | null;
}

/** A league as one member sees it. */
export interface League extends LeagueHeading {
  /** This week's Monday. */
  week: Day;
  /** By rank, and then by number. */
  members: LeagueMember[];
  /** The asker's number. */
  you: number;
  /** The number of the member who has been there longest. */
  founder: number;
  /** The numbers of those with the highest sum, or `null` if no member of that week played. */
  lastWeek: { winners: number[]; total: number } | null;
}
