import { check, isList } from '../../core/check.js';
import { hash } from '../../core/game/hash.js';
import { parseVersioned } from '../../core/game/saved-json.js';
import { ALL_BOXES } from '../../core/rules/card.js';
import { keyOf } from '../../core/rules/dice.js';
import type { Position } from '../../core/rules/position.js';
import { rulesKey, type Rules } from '../../core/rules/rules.js';
import { checkPosition } from '../../core/rules/score-box.js';
import type { Parse, Store } from '../../storage/store.js';

/** What was answered in the drills under one set of rules. */
export interface DrillLog {
  format: 'generala-drills';
  version: 1;
  /** The positions that are to come back, the longest waiting first. */
  missed: Position[];
  /** The ids of the positions last answered right, oldest first. */
  solved: number[];
}

const EMPTY: DrillLog = { format: 'generala-drills', version: 1, missed: [], solved: [] };
const KEPT = { missed: 20, solved: 400 };

/** Part of the stored format. The same dice, roll and own card are the same drill. */
export const idOf = ({ cards, seat, dice, roll }: Position): number =>
  hash([keyOf(dice), roll, ...ALL_BOXES.map((box) => cards[seat][box])].join());

const nameFor = (rules: Rules): string => `drills:${rulesKey(rules)}`;

const parserFor =
  (rules: Rules): Parse<DrillLog> =>
  (text) => {
    const log = parseVersioned(text, EMPTY.format);
    const { missed, solved } = log;
    check(isList(missed), 'missed', missed, 'a list of positions');
    for (const position of missed) checkPosition(position as Position, rules);
    check(isList(solved) && solved.every(Number.isInteger), 'solved', solved, 'a list of ids');
    return log as unknown as DrillLog;
  };

export const readDrillLog = (store: Store, rules: Rules): DrillLog =>
  store.read(nameFor(rules), parserFor(rules)) ?? EMPTY;

/** A position that is missed again goes to the back of the queue. */
export function noteAnswer(store: Store, rules: Rules, position: Position, isRight: boolean): void {
  const id = idOf(position);
  const log = readDrillLog(store, rules);
  const missed = log.missed.filter((other) => idOf(other) !== id);
  const solved = log.solved.filter((other) => other !== id);
  if (isRight) solved.push(id);
  else missed.push(position);
  store.write(nameFor(rules), parserFor(rules), {
    ...log,
    missed: missed.slice(-KEPT.missed),
    solved: solved.slice(-KEPT.solved),
  });
}
