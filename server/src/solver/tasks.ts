import { LRUCache } from 'lru-cache';
import type { GameRecord } from '../../../src/core/game/record.js';
import { PERSON } from '../../../src/core/game/table.js';
import { expertTotal } from '../../../src/core/match/expert-total.js';
import { Strategies } from '../../../src/core/match/strategies.js';
import type { Level, Strategy } from '../../../src/core/rules/level.js';
import { rulesKey, type Rules } from '../../../src/core/rules/rules.js';
import { createStrategy } from '../../../src/core/strategy/levels.js';
import { SolverTables } from '../../../src/core/strategy/solver-tables.js';
import { dealerOf } from '../game/dealer.js';
import { givenAwayIn } from './given-away.js';

/** Each takes about 1 MB. */
const RULE_SETS_KEPT = 32;

const solved = new LRUCache<string, Strategy>({ max: RULE_SETS_KEPT });
let solving: Promise<unknown> = Promise.resolve();

/** New rules are solved one set at a time, which bounds the memory. Other questions are answered between slices. */
function solvedFor(level: Level, rules: Rules): Strategy | Promise<Strategy> {
  const key = `${level} ${rulesKey(rules)}`;
  const known = solved.get(key);
  if (known) return known;
  const turn = solving.then(async () => {
    const strategy = solved.get(key) ?? createStrategy(level, rules);
    await strategy.prepare();
    solved.set(key, strategy);
    return strategy;
  });
  solving = turn;
  return turn;
}

/** Today's rules and yesterday's are kept apart, so that they neither wait for rooms' nor make way for them. */
const ofDays = new LRUCache<string, SolverTables>({ max: 2 });

function tablesOfDay(rules: Rules): SolverTables {
  const key = rulesKey(rules);
  if (!ofDays.has(key)) ofDays.set(key, SolverTables.for(rules));
  return ofDays.get(key)!;
}

const { signal } = new AbortController();

/** What the solver's thread can be asked. */
export const TASKS = {
  nextStep: (record: GameRecord) => new Strategies(solvedFor).nextStep(record, signal),

  givenAway: (record: GameRecord) => givenAwayIn(tablesOfDay(record.rules), record),

  expertTotal: (rules: Rules, secret: string) =>
    expertTotal(
      { rules, seats: [PERSON], seed: null },
      0,
      new Strategies(createStrategy),
      signal,
      dealerOf(secret),
    ),
};
