import { isHere } from '../../core/game/table.js';
import type { SeatTally, Tally } from './tally.js';

export const NO_STATS = { games: 0, wins: 0, best: 0, fullCards: 0, fullCardPoints: 0 };

/** What the people at this browser have done under one set of rules. */
export type Stats = typeof NO_STATS;

/** Adds `games` in which these seats played together. */
export const withSeats = (stats: Stats, games: number, seats: readonly SeatTally[]): Stats =>
  seats.reduce(
    (sum, own): Stats => ({
      games: stats.games + games,
      wins: sum.wins + own.wins,
      best: Math.max(sum.best, own.best),
      fullCards: sum.fullCards + own.fullCards,
      fullCardPoints: sum.fullCardPoints + own.fullCardPoints,
    }),
    stats,
  );

export const withTally = (stats: Stats, { seats, games, bySeat }: Tally): Stats =>
  withSeats(
    stats,
    games,
    bySeat.filter((_, seat) => isHere(seats[seat])),
  );
