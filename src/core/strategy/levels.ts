import { checkOneOf } from '../check.js';
import { LEVELS, type Level, type Strategy } from '../rules/level.js';
import { resolveRules, type Rules, type SavedRules } from '../rules/rules.js';
import { checkPosition } from '../rules/score-box.js';
import { nextSlice } from '../time-slices.js';
import { heuristicStrategy } from './heuristics.js';
import { goalAt, SolverTables } from './solver-tables.js';

function solving(playsToWin: boolean, rules: Rules): Strategy {
  let tables: SolverTables | undefined;
  return {
    async choose(position, signal) {
      const goal = playsToWin ? goalAt(position.cards) : 'points';
      const [best] = await (tables ??= SolverTables.for(rules)).rank(position, goal, signal);
      return best.move;
    },
    async prepare(signal) {
      if (!tables) {
        // A person's first roll asks for this, and its drawing should not wait for the model to be built.
        await nextSlice(signal);
        tables ??= SolverTables.for(rules);
      }
      await tables.points.expected({}, signal);
      if (playsToWin) await tables.win.prepare(signal);
    },
    async thinkAhead(cards, signal) {
      if (!playsToWin || goalAt(cards) !== 'win') return;
      await (tables ??= SolverTables.for(rules)).win.thinkAhead(cards, signal);
    },
  };
}

/** A level always gives the same move for the same position, so a reload cannot change its mind. */
export function createStrategy(level: Level, options: SavedRules): Strategy {
  checkOneOf('level', level, LEVELS);
  const rules = resolveRules(options);
  const strategy = heuristicStrategy(level, rules) ?? solving(level === 'champion', rules);
  return {
    ...strategy,
    async choose(position, signal) {
      checkPosition(position, rules);
      return strategy.choose(position, signal);
    },
  };
}
