import { checkOneOf } from '../rules/check.js';
import { LEVELS, type Level, type Strategy } from '../rules/level.js';
import { checkPosition } from '../rules/position.js';
import { resolveRules, type Rules, type SavedRules } from '../rules/rules.js';
import { Brain, goalAt } from './brain.js';
import { nextSlice } from './slices.js';
import { ruleOfThumb } from './thumb.js';

function solving(playsToWin: boolean, rules: Rules): Strategy {
  let brain: Brain | undefined;
  return {
    async choose(position, signal) {
      const goal = playsToWin ? goalAt(position.cards) : 'points';
      const [best] = await (brain ??= Brain.for(rules)).rank(position, goal, signal);
      return best.move;
    },
    async prepare(signal) {
      if (!brain) {
        // A person's first roll asks for this, and its drawing should not wait for the model to be built.
        await nextSlice(signal);
        brain ??= Brain.for(rules);
      }
      await brain.points.expected({}, signal);
      if (playsToWin) await brain.win.prepare(signal);
    },
    async thinkAhead(cards, signal) {
      if (!playsToWin || goalAt(cards) !== 'win') return;
      await (brain ??= Brain.for(rules)).win.thinkAhead(cards, signal);
    },
  };
}

/** A level always gives the same move for the same position, so a reload cannot change its mind. */
export function createStrategy(level: Level, options: SavedRules): Strategy {
  checkOneOf('level', level, LEVELS);
  const rules = resolveRules(options);
  const strategy = ruleOfThumb(level, rules) ?? solving(level === 'champion', rules);
  return {
    ...strategy,
    async choose(position, signal) {
      checkPosition(position, rules);
      return strategy.choose(position, signal);
    },
  };
}
