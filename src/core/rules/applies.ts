import type { Rules } from './rules.js';

/** Whether a rule has any effect beside these others. A form offers only those that do. */
export const ruleApplies = (field: keyof Rules, { doble }: Rules): boolean =>
  doble || (field !== 'doblePoints' && field !== 'dobleWins');
