import { createSolver, createStrategy, resolveRules } from 'generala-widget/engine';
import { expectedTotal } from './baseline.mjs';
import { playGame } from './play.mjs';

/* One measurement in a process of its own, where nothing is solved or compiled yet. It prints JSON. */

const task = JSON.parse(process.argv[2]);
const { subject, options, seats } = task;
const rules = resolveRules(options);

/** Counts processor time, the compiler's included, which a busy machine changes less than the clock's. */
async function timed(work) {
  const start = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(start);
  return { value, time: (user + system) / 1000 };
}

function megabytesInUse() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** A move with nothing solved before it, as after a reload. */
async function measureMove(position) {
  const { time } = await timed(() => createStrategy(subject, rules).choose(position));
  return { time };
}

async function measureLevel() {
  const before = megabytesInUse();
  const strategy = createStrategy(subject, rules);
  const opening = { cards: Array(seats).fill({}), seat: 0, dice: [1, 2, 2, 4, 6], roll: 1 };
  const ready = (await timed(() => strategy.choose(opening))).time;
  let slowestMove = 0;
  let slowestThought = 0;
  let memory = 0;
  async function choose(position) {
    const { value, time } = await timed(() => strategy.choose(position));
    slowestMove = Math.max(slowestMove, time);
    if (position.roll === 1) {
      const thought = await timed(() => strategy.thinkAhead(position.cards));
      slowestThought = Math.max(slowestThought, thought.time);
      if (position.seat < 2) memory = Math.max(memory, megabytesInUse() - before);
    }
    return value;
  }
  for (const seed of ['a', 'b', 'c']) await playGame(rules, Array(seats).fill({ choose }), seed);
  return { ready, slowestMove, slowestThought, memory };
}

const solvers = {
  baseline: () => expectedTotal(rules),
  solver: () => createSolver(rules).expectedPoints({}),
};

function measure() {
  if (solvers[subject]) return timed(solvers[subject]);
  return task.position ? measureMove(task.position) : measureLevel();
}

console.log(JSON.stringify(await measure()));
