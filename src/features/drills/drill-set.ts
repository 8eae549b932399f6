import type { RollDie } from '../../core/game/throw-dice.js';
import type { Position } from '../../core/rules/position.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import type { Puzzle } from '../../ui/puzzle/feedback.js';
import { idOf, type DrillLog } from './drill-log.js';
import { generatePosition, WORTH_A_DRILL } from './generate.js';
import type { MistakeKind } from './habits.js';
import type { Findings } from './own-games.js';

export const SET_SIZE = 5;
/** Most of a set is new, however much was missed. */
const MISSED_IN_A_SET = 2;
/** For a player whose games show no mistake. */
const COMMON_KINDS: MistakeKind[] = [
  'habitKeepsTooMany',
  'habitWastesBox',
  'habitBreaksPair',
  'habitWritesEarly',
  'habitWrongDice',
];

export interface Drill extends Puzzle {
  /** Where it comes from, as the key of the text that says so. */
  source: 'drillOwn' | 'drillNew' | 'drillAgain';
}

/** The kinds to generate: the habit's, or else those of the costliest mistakes. */
function kindsFor({ habit, mistakes }: Findings): MistakeKind[] {
  if (habit) return [habit.kind];
  const own = mistakes.filter(({ cost }) => cost >= WORTH_A_DRILL).map(({ kind }) => kind);
  return own.length ? [...new Set(own)] : COMMON_KINDS;
}

/** The player's costliest mistakes not yet drilled, then generated positions, and last some that were missed. */
export async function nextSet(
  tables: SolverTables,
  findings: Findings,
  { missed, solved }: DrillLog,
  rollDie: RollDie,
  signal?: AbortSignal,
): Promise<Drill[]> {
  const { rules } = tables.model;
  const again = missed
    .slice(0, MISSED_IN_A_SET)
    .map((position): Drill => ({ rules, position, source: 'drillAgain' }));
  const room = SET_SIZE - again.length;
  const taken = new Set([...solved, ...missed.map(idOf)]);
  const isTaken = (position: Position) => taken.has(idOf(position));
  const drills: Drill[] = [];
  const add = (drill: Omit<Drill, 'rules'>) => {
    drills.push({ rules, ...drill });
    taken.add(idOf(drill.position));
  };

  for (const { position, played, cost } of findings.mistakes) {
    if (drills.length < room && cost >= WORTH_A_DRILL && !isTaken(position))
      add({ position, played, source: 'drillOwn' });
  }
  const kinds = kindsFor(findings);
  for (let index = 0; drills.length < room; index++) {
    const position = await generatePosition(
      tables,
      kinds[index % kinds.length],
      { rollDie, isTaken },
      signal,
    );
    add({ position, source: 'drillNew' });
  }
  return [...drills, ...again];
}
