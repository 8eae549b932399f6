import type { GameRecord } from '../../game/record.js';
import { rulesKey, type Rules } from '../../rules/rules.js';
import { rulesKeyOf } from './finished.js';
import type { Listed } from './history.js';
import type { Library } from './library.js';
import { statsOf, type Stats } from './stats.js';
import type { Tally } from './tally.js';

/** All that was played under one set of rules. */
export interface Summary {
  stats: Stats;
  tallies: readonly Tally[];
  /** Those that can be reviewed, newest first. */
  games: readonly Listed[];
}

export function summaryOf(
  library: Library<GameRecord>,
  rules: Rules,
  leftOnTables: readonly Listed[] = [],
): Summary {
  const { history } = library;
  const key = rulesKey(rules);
  return {
    stats: statsOf(library, rules),
    tallies: history.tallies().filter((tally) => tally.rules === key),
    games: [...history.list(), ...leftOnTables].filter(({ game }) => game.plays && rulesKeyOf(game) === key),
  };
}
