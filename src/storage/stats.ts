import { parseVersioned } from '../core/game/saved-json.js';
import { isHere } from '../core/game/table.js';
import { checkWhole } from '../core/check.js';
import { rulesKey, type Rules } from '../core/rules/rules.js';
import type { AnyGameStorage } from './game-storage.js';
import type { Parse } from './store.js';
import type { SeatTally, Tally } from './history/tally.js';

export const NO_STATS = { games: 0, wins: 0, best: 0, fullCards: 0, fullCardPoints: 0 };

/** What the people at this browser have done under one set of rules. */
export type Stats = typeof NO_STATS;

/** Where releases with no history kept their count. It is read and cleared, but never added to. */
const earlierCountName = (rules: Rules): string => `stats:${rulesKey(rules)}`;

export const parseStats: Parse<Stats> = (text) => {
  const stats = parseVersioned(text, 'generala-stats');
  for (const count of Object.keys(NO_STATS)) checkWhole(count, stats[count], 0, Number.MAX_SAFE_INTEGER);
  return stats as Stats;
};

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

/** Those releases counted nothing on the pad. */
export const earlierStats = ({ store, kind }: AnyGameStorage, rules: Rules): Stats =>
  (kind.name === 'game' && store.read(earlierCountName(rules), parseStats)) || NO_STATS;

export function statsOf(storage: AnyGameStorage, rules: Rules, exceptId?: string): Stats {
  const key = rulesKey(rules);
  return storage.history
    .tallies(exceptId)
    .filter((tally) => tally.rules === key)
    .reduce(withTally, earlierStats(storage, rules));
}

export function clearStats(storage: AnyGameStorage, rules: Rules): void {
  if (storage.kind.name === 'game') storage.store.write(earlierCountName(rules), parseStats, undefined);
  storage.clear(rules);
}
