/** How many days a slow room may give for each turn. */
export const TURN_DAYS = [1, 3, 7] as const;

export type TurnDays = (typeof TURN_DAYS)[number];

/** The unfinished slow games in which a player may take a seat. */
export const MOST_SLOW_GAMES = 30;
