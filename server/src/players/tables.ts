import type { Time } from '../store/database.js';

export interface PlayersTable {
  /** Public. A guest's is random, and a user's is made with `USER_SECRET`. */
  id: string;
  name: string;
  /** The hash of a site's id for its user, or `null` for a guest. */
  user_hash: string | null;
  is_hidden: 0 | 1;
  /** It is renewed once a day at most. */
  seen_at: Time;
}

declare module '../store/database.js' {
  interface Schema {
    generala_players: PlayersTable;
    generala_guest_tokens: { token_hash: string; player_id: string };
  }
}
