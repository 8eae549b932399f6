import type { Level, Strategy } from '../rules/level.js';
import type { Rules } from '../rules/rules.js';
import { classicMove } from './classic.js';
import { easyMove } from './easy.js';
import { handAt } from './hand.js';

/** The strategy of a level that plays by rules of thumb, and so needs no solver. */
export function heuristicStrategy(level: Level, rules: Rules): Strategy | undefined {
  const moveFor = { easy: easyMove, classic: classicMove }[level as string];
  return (
    moveFor && {
      choose: (position) => Promise.resolve(moveFor(handAt(position, rules))),
      prepare: () => Promise.resolve(),
    }
  );
}
