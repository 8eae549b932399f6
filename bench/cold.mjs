import { createSolver, createStrategy, resolveRules } from 'generala-widget/engine';
import { expectedTotal } from './baseline.mjs';
import { playGame } from './play.mjs';

/* One measurement in a process of its own, where nothing is solved or compiled yet. It prints JSON. */

const { subject, options, seats } = JSON.parse(process.argv[2]);
const rules = resolveRules(options);

async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, time: performance.now() - start };
}

function megabytesInUse() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function measureLevel() {
  const before = megabytesInUse();
  const strategy = createStrategy(subject, rules);
  const opening = { cards: Array(seats).fill({}), seat: 0, dice: [1, 2, 2, 4, 6], roll: 1 };
  const ready = (await timed(() => strategy.choose(opening))).time;
  let slowestMove = 0;
  let memory = 0;
  async function choose(position) {
    const { value, time } = await timed(() => strategy.choose(position));
    slowestMove = Math.max(slowestMove, time);
    if (position.roll === 1 && position.seat === 0) memory = Math.max(memory, megabytesInUse() - before);
    return value;
  }
  for (const seed of ['a', 'b', 'c']) await playGame(rules, Array(seats).fill({ choose }), seed);
  return { ready, slowestMove, memory };
}

const solvers = {
  baseline: () => expectedTotal(rules),
  solver: () => createSolver(rules).expectedPoints({}),
};
console.log(JSON.stringify(await (solvers[subject] ? timed(solvers[subject]) : measureLevel())));
