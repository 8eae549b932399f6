/** The causes of a refusal on which a browser acts. An answer has its `cause` beside its `error`. */
export type KnownCause =
  /** The server is older than the route, or the address is wrong. */
  | 'no_route'
  /** The token is no seat's and no guest's, or is a JWT that cannot be trusted. */
  | 'wrong_token'
  | 'expired_token'
  /** A seat's own token, after its player has signed devices out. The player's token still works. */
  | 'signed_out'
  /** A good token of a player who has no seat in that room. */
  | 'not_seated'
  /** A guest, where only signed-in visitors play. */
  | 'no_guests'
  /** A day to come, or one for which nothing was dealt. */
  | 'no_day'
  /** A first roll after the day's end, or any move once it has closed. */
  | 'day_over'
  /** A user who erased themselves has had that day's try. */
  | 'try_used'
  /** The league has ended, or its link was replaced. */
  | 'no_league'
  | 'not_member'
  | 'not_founder'
  | 'league_full'
  | 'too_many_leagues'
  /** The player has as many slow games under way as one may have. */
  | 'too_many_rooms'
  /** A device's code. */
  | 'wrong_code'
  | 'used_code'
  | 'expired_code'
  | 'too_many_devices'
  /** Notifications are off, or the subscription's service is not among `PUSH_HOSTS`. */
  | 'no_push';
