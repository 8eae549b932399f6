import { resolveRules, type Rules } from './rules.js';

/** Whether a rule has any effect beside these others. A form offers only those that do. */
export const ruleApplies = (field: keyof Rules, { doble }: Rules): boolean =>
  doble || (field !== 'doblePoints' && field !== 'dobleWins');

/** The same game, with every rule that has no effect at its standard. */
export const withoutIdleRules = (rules: Rules): Rules =>
  resolveRules(
    Object.fromEntries(Object.entries(rules).filter(([field]) => ruleApplies(field as keyof Rules, rules))),
  );
