import { rulesKey, type Rules } from '../../rules/rules.js';
import { EARLIER_HOME } from './archive.js';
import { rulesKeyOf } from './finished.js';
import { LEDGER, type Listed } from './history.js';
import { parseLedger } from './ledger.js';
import type { AnyLibrary } from './library.js';
import { namelessIn, peopleIn, type Person } from './people.js';
import { earlierStats, withTally, type Stats } from './stats.js';
import type { Store } from './store.js';
import type { Tally } from './tally.js';

/** All that was played under one set of rules, in the game or on the pad. */
export interface Summary {
  /** Of all the people together. */
  stats: Stats;
  people: readonly Person[];
  nameless: Stats;
  /** What releases with no history counted, here or where a file came from. */
  earlier: Stats;
  tallies: readonly Tally[];
  /** Those that can be opened, newest first. */
  games: readonly Listed[];
}

function earlierTalliesFromFiles(store: Store): Set<Tally> {
  const accounts = store.read(LEDGER, parseLedger)?.accounts ?? [];
  return new Set(accounts.flatMap(({ home, tallies }) => (home.endsWith(EARLIER_HOME) ? tallies : [])));
}

export function summaryOf(library: AnyLibrary, rules: Rules, leftOnTables: readonly Listed[] = []): Summary {
  const { history, store } = library;
  const key = rulesKey(rules);
  const all = history.tallies().filter((tally) => tally.rules === key);
  const fromFiles = earlierTalliesFromFiles(store);
  const tallies = all.filter((tally) => !fromFiles.has(tally));
  const earlier = all.filter((tally) => fromFiles.has(tally)).reduce(withTally, earlierStats(library, rules));
  return {
    stats: tallies.reduce(withTally, earlier),
    people: peopleIn(tallies),
    nameless: namelessIn(tallies),
    earlier,
    tallies,
    games: [...history.list(), ...leftOnTables].filter(({ game }) => game.plays && rulesKeyOf(game) === key),
  };
}
