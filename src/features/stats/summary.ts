import type { BaseRecord } from '../../core/game/table.js';
import { rulesKey, type Rules } from '../../core/rules/rules.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { ARCHIVED_TOTALS, parseArchivedTotals } from '../../storage/history/archived-totals.js';
import { rulesKeyOf } from '../../storage/history/finished-game.js';
import type { HistoryEntry } from '../../storage/history/history.js';
import { withTally, type Stats } from '../../storage/history/stats.js';
import type { Tally } from '../../storage/history/tally.js';
import { isLegacySubtotal, legacyRulesKeys, legacyStats } from '../../storage/legacy.js';
import { rulesOfKeys } from '../../storage/played-rules.js';
import type { Store } from '../../storage/store.js';
import { namelessIn, peopleIn, type Person } from './people.js';

/** All that was played under one set of rules, in the game or on the pad. */
export interface Summary {
  /** Of all the people together. */
  stats: Stats;
  people: readonly Person[];
  nameless: Stats;
  /** What the first release counted, here or where a file came from. */
  earlier: Stats;
  tallies: readonly Tally[];
  /** Those that can be opened, newest first. */
  games: readonly HistoryEntry[];
  /** Every set of rules that has statistics, the one played last first. */
  playedRules: readonly Rules[];
  /** Those of the latest game with friends under other rules, which the player may never have chosen. */
  otherRoomRules: Rules | undefined;
}

export const hasFriends = ({ seats }: Tally): boolean => seats.some(({ remote }) => remote);

function earlierTalliesFromFiles(store: Store): Set<Tally> {
  const subtotals = store.read(ARCHIVED_TOTALS, parseArchivedTotals)?.accounts ?? [];
  return new Set(subtotals.filter(isLegacySubtotal).flatMap(({ tallies }) => tallies));
}

export function summaryOf(
  storage: GameStorage<BaseRecord>,
  rules: Rules,
  legacyGames: readonly HistoryEntry[] = [],
): Summary {
  const { history, store, kind } = storage;
  const key = rulesKey(rules);
  const played = history.tallies();
  const all = played.filter((tally) => tally.rules === key);
  const fromFiles = earlierTalliesFromFiles(store);
  const tallies = all.filter((tally) => !fromFiles.has(tally));
  const earlier = all
    .filter((tally) => fromFiles.has(tally))
    .reduce(withTally, legacyStats(store, kind.name, key));
  const inOtherRoom = played.findLast((tally) => tally.rules !== key && hasFriends(tally));
  return {
    stats: tallies.reduce(withTally, earlier),
    people: peopleIn(tallies),
    nameless: namelessIn(tallies),
    earlier,
    tallies,
    games: [...history.list(), ...legacyGames].filter(({ game }) => game.plays && rulesKeyOf(game) === key),
    playedRules: rulesOfKeys([
      ...played.map((tally) => tally.rules).reverse(),
      ...legacyRulesKeys(store, kind.name),
    ]),
    otherRoomRules: inOtherRoom && rulesOfKeys([inOtherRoom.rules])[0],
  };
}
