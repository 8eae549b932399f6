import { openEnvelope } from '../../game/envelope.js';
import type { GameRecord } from '../../game/record.js';
import { checkWhole } from '../../rules/check.js';
import { rulesKey, type Rules } from '../../rules/rules.js';
import type { Library } from './library.js';
import type { Parse } from './store.js';
import type { Tally } from './tally.js';

const NOTHING = { games: 0, wins: 0, best: 0, fullCards: 0, fullCardPoints: 0 };

/** What the people at this browser have done under one set of rules. */
export type Stats = typeof NOTHING;

/** Where releases with no history kept their count. It is read and cleared, but never added to. */
const earlierCountName = (rules: Rules): string => `stats:${rulesKey(rules)}`;

export const parseStats: Parse<Stats> = (text) => {
  const stats = openEnvelope(text, 'generala-stats');
  for (const count of Object.keys(NOTHING)) checkWhole(count, stats[count], 0, Number.MAX_SAFE_INTEGER);
  return stats as Stats;
};

function withTally(stats: Stats, { seats, games, bySeat }: Tally): Stats {
  const people = bySeat.filter((_, seat) => !seats[seat].level);
  return people.reduce(
    (sum, own): Stats => ({
      games: stats.games + games,
      wins: sum.wins + own.wins,
      best: Math.max(sum.best, own.best),
      fullCards: sum.fullCards + own.fullCards,
      fullCardPoints: sum.fullCardPoints + own.fullCardPoints,
    }),
    stats,
  );
}

export function statsOf({ store, history }: Library<GameRecord>, rules: Rules, exceptId?: string): Stats {
  const key = rulesKey(rules);
  const earlier = store.read(earlierCountName(rules), parseStats) ?? NOTHING;
  return history
    .tallies(exceptId)
    .filter((tally) => tally.rules === key)
    .reduce(withTally, earlier);
}

export function clearStats(library: Library<GameRecord>, rules: Rules): void {
  library.store.write(earlierCountName(rules), parseStats, undefined);
  library.clear(rules);
}
