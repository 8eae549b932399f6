/** All that players can say to each other. Each browser words them in its own language. */
export const REACTIONS = ['applause', 'luck', 'ouch', 'laugh', 'hello', 'goodGame'] as const;

export type ReactionName = (typeof REACTIONS)[number];

export const MOST_REACTIONS_A_TURN = 3;

/** The latest that a member has sent. */
export interface Reaction {
  name: ReactionName;
  /** How many turns had been finished. */
  turn: number;
  /** How many the member has sent in that turn. */
  count: number;
  /** The room's version that it made, which orders the members' reactions. */
  version: number;
}

export const reactionsSentIn = (turn: number, latest: Reaction | undefined): number =>
  latest?.turn === turn ? latest.count : 0;
