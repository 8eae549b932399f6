import { checkOneOf } from '../rules/check.js';
import { LEVELS, type Level, type Strategy } from '../rules/level.js';
import { checkPosition } from '../rules/position.js';
import { resolveRules, rulesKey, type Rules } from '../rules/rules.js';
import { Brain, goalAt } from './brain.js';
import { classicMove } from './classic.js';
import { easyMove } from './easy.js';
import { handAt } from './hand.js';

/** A level always gives the same move for the same position, so a reload cannot change its mind. */
export function createStrategy(level: Level, options: Rules): Strategy {
  checkOneOf('level', level, LEVELS);
  const rules = resolveRules(options);
  const byRuleOfThumb = { easy: easyMove, classic: classicMove }[level as string];
  let brain: Brain | undefined;
  return {
    async choose(position, signal) {
      checkPosition(position, rules);
      if (byRuleOfThumb) return byRuleOfThumb(handAt(position, rules));
      const goal = level === 'champion' ? goalAt(position.cards) : 'points';
      const [best] = await (brain ??= Brain.for(rules)).rank(position, goal, signal);
      return best.move;
    },
    async prepare(signal) {
      if (byRuleOfThumb) return;
      brain ??= Brain.for(rules);
      await brain.points.expected({}, signal);
      if (level === 'champion') await brain.win.prepare(signal);
    },
  };
}

/** `createStrategy` for one game: each level is made once, and what it solved is kept while the rules stay. */
export function strategyShelf(): (level: Level, rules: Rules) => Strategy {
  let shelf: { key: string; strategies: Partial<Record<Level, Strategy>> } | undefined;
  return (level, rules) => {
    const key = rulesKey(rules);
    if (shelf?.key !== key) shelf = { key, strategies: {} };
    return (shelf.strategies[level] ??= createStrategy(level, rules));
  };
}
