import type { Position } from '../../core/rules/position.js';
import { judge, type JudgedMove, type Judgement } from '../../core/strategy/judge.js';
import { prospectOf, type Prospect } from '../../core/strategy/prospect.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice, sliceIsOver } from '../../core/time-slices.js';

/** All that is needed to judge and explain any answer at once. */
export interface Solution extends Judgement {
  options: (JudgedMove & { prospect: Prospect })[];
}

export async function solutionOf(
  tables: SolverTables,
  position: Position,
  signal?: AbortSignal,
): Promise<Solution> {
  const judgement = await judge(tables, position, signal);
  const options = [];
  for (const option of judgement.options) {
    if (sliceIsOver()) await nextSlice(signal);
    options.push({ ...option, prospect: await prospectOf(tables, position, option.move, signal) });
  }
  return { ...judgement, options };
}
