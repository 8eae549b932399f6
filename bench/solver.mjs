import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createStrategy, resolveRules } from 'generala-widget/engine';
import { inProject } from '../scripts/lib/project.mjs';
import { playGame } from './play.mjs';
import { medians, rounded } from './statistics.mjs';

const RUNS = 5;

const LARGEST = {
  ...Object.fromEntries(
    ['escalera', 'full', 'poker', 'generala', 'doble'].map((box) => [`${box}Points`, 500]),
  ),
  servidaBonus: 100,
  numberServida: true,
  chance: true,
};

const TABLES = {
  'standard, 2 seats': { options: {}, seats: 2 },
  'standard, 4 seats': { options: {}, seats: 4 },
  'largest, 2 seats': { options: LARGEST, seats: 2 },
  'largest, 12 seats': { options: LARGEST, seats: 12 },
};

const coldOnce = (task) =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', inProject('bench/cold.mjs'), JSON.stringify(task)]),
  );

const cold = (task) => medians(RUNS, () => coldOnce(task));

/** The first roll of each turn of the first two seats, in a game between experts. */
async function turnsOfGame({ options, seats }) {
  const rules = resolveRules(options);
  const expert = createStrategy('expert', rules);
  const positions = [];
  function choose(position) {
    if (position.roll === 1 && position.seat < 2) positions.push(structuredClone(position));
    return expert.choose(position);
  }
  await playGame(rules, Array(seats).fill({ choose }), 'a');
  return positions;
}

/** The slowest turn is timed again, since the largest of many single times is mostly noise. */
async function slowestAfterReload(subject, table) {
  const tasks = (await turnsOfGame(table)).map((position) => ({ subject, options: table.options, position }));
  const times = tasks.map((task) => coldOnce(task).time);
  return (await cold(tasks[times.indexOf(Math.max(...times))])).time;
}

export async function measure() {
  const baseline = await cold({ subject: 'baseline' });
  const solver = await cold({ subject: 'solver' });
  assert.ok(Math.abs(baseline.value - solver.value) < 1e-9, 'The solver and the baseline disagree.');
  console.log(`Medians of ${RUNS} cold starts. Both solvers expect ${solver.value.toFixed(4)} points.`);
  console.log(
    `Baseline ${rounded(baseline.time)} ms, solver ${rounded(solver.time)} ms:`,
    `${rounded(baseline.time / solver.time, 1)} times as fast.`,
  );

  const rows = {};
  for (const [name, table] of Object.entries(TABLES)) {
    for (const subject of ['expert', 'champion']) {
      const { ready, slowestMove, slowestThought, memory } = await cold({ subject, ...table });
      const expertReady = rows[`expert, ${name}`]?.['first move, ms'] ?? ready;
      rows[`${subject}, ${name}`] = {
        'first move, ms': rounded(ready),
        'of the baseline': rounded(ready / baseline.time, 2),
        'of the expert': rounded(ready / expertReady, 1),
        'slowest after a reload, ms': rounded(await slowestAfterReload(subject, table)),
        'slowest later move, ms': rounded(slowestMove),
        'longest thinking ahead, ms': rounded(slowestThought),
        'memory, MB': rounded(memory, 1),
      };
    }
  }
  console.table(rows);
}
