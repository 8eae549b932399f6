import { COMBINATIONS, isCombination, type Box, type Card } from '../rules/card.js';
import { rulesKey, type Rules } from '../rules/rules.js';
import { plainPoints } from '../rules/scoring.js';
import { hands, HANDS, HOLDS, ROLLS } from './lattice.js';

const SCORED_GENERALA: Card = { generala: 1 };
const ONE_POINT_EACH = Object.fromEntries(COMBINATIONS.map((box) => [`${box}Points`, 1]));

/** The tables of the last rules, with every combination worth 1, so that they outlast a change of points. */
let last: { key: string; tables: Partial<Record<Box, Uint16Array>> } | undefined;

function tabulate(box: Box, rules: Rules): Uint16Array {
  const points = new Uint16Array(HANDS);
  points.set(
    ROLLS.map((roll) => plainPoints(box, hands[roll], SCORED_GENERALA, rules)),
    HOLDS,
  );
  return points;
}

/** What each roll makes in a box before any bonus, by hand number. */
export function pointsByHand(box: Box, rules: Rules): Uint16Array {
  const unitRules = { ...rules, ...ONE_POINT_EACH };
  const key = rulesKey(unitRules);
  if (last?.key !== key) last = { key, tables: {} };
  const table = (last.tables[box] ??= tabulate(box, unitRules));
  if (!isCombination(box)) return table;
  const points = rules[`${box}Points`];
  return table.map((fits) => fits * points);
}
