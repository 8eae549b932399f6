/** How many days a slow room may give for each turn. */
export const TURN_DAYS = [1, 3, 7] as const;

export type TurnDays = (typeof TURN_DAYS)[number];

/** The unfinished slow games in which a player may take a seat. */
export const MOST_SLOW_GAMES = 30;

/** The answer to `GET /rooms`. A server from before slow games has no such route. */
export interface RoomOffer {
  turnDays: readonly TurnDays[];
  /** Whether a visitor who is not signed in can become a player, and so have a list of games. */
  admitsGuests: boolean;
}
