import type { Day } from '../days/day.js';

/** A guest or a site's user, as anyone may see them. The id is the server's own, and no secret. */
export interface PublicPlayer {
  id: string;
  /** Generated, unless the site's token gives one. */
  name: string;
}

/** The answer to `POST /players`. */
export interface NewGuest {
  player: PublicPlayer;
  token: string;
}

/** The answer to `GET /players/me`, and to `POST /players/me/guests`, by which a user takes over a guest's days. */
export interface Profile extends PublicPlayer {
  /** The days in a row whose try was finished. It stands until a whole day has been missed. */
  streak: number;
  bestStreak: number;
  /** Each day whose try was begun, with its total once it is finished. */
  days: Record<Day, number | null>;
  /** A day before today whose try is under way, and can still be finished. */
  unfinished: Day | null;
}
