import { countOf, mostAlike, sum, type Face } from '../../core/rules/dice.js';
import type { Move, Position } from '../../core/rules/position.js';
import type { Rules } from '../../core/rules/rules.js';
import { handAt } from '../../core/strategy/hand.js';

/** The kinds of mistake. Each is also the key of its text. */
export type MistakeKind =
  | 'habitWritesEarly'
  | 'habitRollsOn'
  | 'habitWrongScratch'
  | 'habitWastesBox'
  | 'habitTakesLess'
  | 'habitBreaksPair'
  | 'habitBreaksSet'
  | 'habitKeepsTooMany'
  | 'habitKeepsTooFew'
  | 'habitWrongDice';

export interface OwnMistake {
  gameId: string;
  position: Position;
  played: Move;
  cost: number;
  kind: MistakeKind;
}

export interface Habit {
  kind: MistakeKind;
  times: number;
  cost: number;
}

/** A kind of mistake is a habit only if it came up this often, in this many games, and cost this much a game. */
const HABIT = { times: 3, games: 2, costPerGame: 0.5 };

const isPartOf = (some: readonly Face[], all: readonly Face[]): boolean =>
  some.every((face) => countOf(some, face) <= countOf(all, face));

function kindOfHold(kept: readonly Face[], better: readonly Face[]): MistakeKind {
  const alike = mostAlike(better);
  if (alike >= 2 && mostAlike(kept) < alike) return alike === 2 ? 'habitBreaksPair' : 'habitBreaksSet';
  if (isPartOf(better, kept)) return 'habitKeepsTooMany';
  return isPartOf(kept, better) ? 'habitKeepsTooFew' : 'habitWrongDice';
}

/** How `played` differs from the `better` move. */
export function kindOf(rules: Rules, position: Position, played: Move, better: Move): MistakeKind {
  if (played.type === 'roll')
    return better.type === 'roll' ? kindOfHold(played.keep, better.keep) : 'habitRollsOn';
  if (better.type === 'roll') return 'habitWritesEarly';
  const { pointsIn } = handAt(position, rules);
  const [written, instead] = [pointsIn(played.box), pointsIn(better.box)];
  if (written < instead) return 'habitTakesLess';
  return written ? 'habitWastesBox' : 'habitWrongScratch';
}

/** The costliest habit that the mistakes of so many games show, if they show any. */
export function habitIn(mistakes: readonly OwnMistake[], games: number): Habit | undefined {
  const habits = [...new Set(mistakes.map(({ kind }) => kind))].flatMap((kind) => {
    const own = mistakes.filter((mistake) => mistake.kind === kind);
    const cost = sum(own.map((mistake) => mistake.cost));
    const isShown =
      own.length >= HABIT.times &&
      new Set(own.map(({ gameId }) => gameId)).size >= HABIT.games &&
      cost >= HABIT.costPerGame * games;
    return isShown ? { kind, times: own.length, cost } : [];
  });
  return habits.sort((a, b) => b.cost - a.cost)[0];
}
