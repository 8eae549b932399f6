// The thread that `StrategyWorker` asks. An error ends it, and the next question starts another.
import { LRUCache } from 'lru-cache';
import { parentPort } from 'node:worker_threads';
import { Strategies } from '../../../src/core/match/strategies.js';
import type { Level, Strategy } from '../../../src/core/rules/level.js';
import { rulesKey, type Rules } from '../../../src/core/rules/rules.js';
import { createStrategy } from '../../../src/core/strategy/levels.js';
import type { Answer, Question } from './strategy-worker.js';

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

const { signal } = new AbortController();

async function answer({ number, record }: Question): Promise<void> {
  const intent = await new Strategies(solvedFor).nextStep(record, signal);
  parentPort!.postMessage({ number, intent } satisfies Answer);
}

parentPort!.on('message', (question: Question) => void answer(question));
