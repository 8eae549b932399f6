import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { inProject } from '../scripts/lib/project.mjs';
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
  'largest, 2 seats': { options: LARGEST, seats: 2 },
  'largest, 12 seats': { options: LARGEST, seats: 12 },
};

const cold = (task) =>
  medians(RUNS, () =>
    JSON.parse(
      execFileSync(process.execPath, ['--expose-gc', inProject('bench/cold.mjs'), JSON.stringify(task)]),
    ),
  );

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
  for (const subject of ['expert', 'champion']) {
    for (const [name, table] of Object.entries(TABLES)) {
      const { ready, slowestMove, slowestThought, memory } = await cold({ subject, ...table });
      rows[`${subject}, ${name}`] = {
        'first move, ms': rounded(ready),
        'of the baseline': rounded(ready / baseline.time, 2),
        'slowest later move, ms': rounded(slowestMove),
        'longest thinking ahead, ms': rounded(slowestThought),
        'memory, MB': rounded(memory, 1),
      };
    }
  }
  console.table(rows);
}
