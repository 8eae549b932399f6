import { openBoxes, totalOf, type Box, type Card } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import type { Move, Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { bestOf, handAt } from './hand.js';
import { holdTargetOf, NOISE, type HoldTarget } from './hold-target.js';
import { findMove, isMistake, judgementOf, VISIBLE_POINTS } from './judge.js';
import { goalAt, type Goal, type SolverTables, type ValuedMove } from './solver-tables.js';
import type { TurnSolver } from './turn.js';

export type Reason =
  | HoldTarget
  /** Another box offers as much now, and is worth more left open. */
  | { kind: 'save'; box: Box }
  /** No other box offers as much, and no move brings more in the end. */
  | { kind: 'write' | 'scratch' }
  /** Points are given up for the chance to win: from behind, from ahead, or with no clear standing. */
  | { kind: 'gamble' | 'bank' | 'win' }
  /** A roll with nothing to hope for. */
  | { kind: 'none' };

export interface Hint {
  move: Move;
  reason: Reason;
  /** The next best move, and what it loses in points and in chance to win. It may gain points. */
  runnerUp: (ValuedMove & { isMistake: boolean }) | undefined;
  /** There is a rival, but the answer is for points because one for winning would have been slow. */
  isForPointsOnly: boolean;
}

/** How far off an estimated chance to win can be. */
export const WIN_ERROR = 0.04;
/** A smaller loss of points does not make a move daring or careful. */
const NOTABLE_POINTS = 0.3;
/** With so few boxes open on every card, winning is quick to solve from nothing. */
const SHORT_ENDING = 3;

/** From here on every hint against a rival plays to win. */
export const isShortEnding = (cards: readonly Card[], rules: Rules): boolean =>
  cards.every((card) => openBoxes(card, rules).length <= SHORT_ENDING);

const isQuickToWin = ({ win, model }: SolverTables, cards: readonly Card[]): boolean =>
  win.isReadyFor(cards) || isShortEnding(cards, model.rules);

/** The totals and the chance to win must agree, or the player would read one thing and see another. */
function riskAt({ cards, seat }: Position, chance: number): 'gamble' | 'bank' | undefined {
  const lead = totalOf(cards[seat]) - Math.max(...cards.toSpliced(seat, 1).map(totalOf));
  const edge = chance - 1 / cards.length;
  if (lead < 0 && edge < -WIN_ERROR) return 'gamble';
  return lead > 0 && edge > WIN_ERROR ? 'bank' : undefined;
}

function reasonToWrite(tables: SolverTables, position: Position, box: Box, pointsGivenUp: number): Reason {
  const { open, pointsIn } = handAt(position, tables.model.rules);
  const tempting = open.filter((other) => other !== box && pointsIn(other) >= Math.max(1, pointsIn(box)));
  if (tempting.length) return { kind: 'save', box: bestOf(tempting, pointsIn) };
  if (pointsGivenUp >= VISIBLE_POINTS) return { kind: 'win' };
  return { kind: pointsIn(box) ? 'write' : 'scratch' };
}

async function reasonToRoll(
  tables: SolverTables,
  position: Position,
  keep: readonly Face[],
  goal: Goal,
  signal?: AbortSignal,
): Promise<Reason> {
  const read = (turn: TurnSolver) => holdTargetOf(tables, turn, position, keep, goal);
  const aim = await tables[goal].readTurn(position.cards, position.seat, read, signal);
  if (aim) return aim;
  // Dice that do nothing for the chance to win are still kept for points.
  return goal === 'win' ? reasonToRoll(tables, position, keep, 'points', signal) : { kind: 'none' };
}

/** The top of the ranking, but no roll where writing at once is just as good. */
function pickFrom(ranked: readonly ValuedMove[]): ValuedMove {
  const [top] = ranked;
  const isAsGood = ({ win, points }: ValuedMove) => win === top.win && top.points - points < NOISE;
  return ranked.find((each) => each.move.type === 'score' && isAsGood(each)) ?? top;
}

/** The best move and why. It plays to win when there is a rival and that takes no long wait. */
export async function hintAt(tables: SolverTables, position: Position, signal?: AbortSignal): Promise<Hint> {
  const { cards } = position;
  const isForPointsOnly = goalAt(cards) === 'win' && !isQuickToWin(tables, cards);
  const ranked = await tables.rank(position, isForPointsOnly ? 'points' : goalAt(cards), signal);
  const best = pickFrom(ranked);
  const second = ranked.find((each) => each !== best);
  const { move } = best;
  const { options } = judgementOf(ranked);
  const pointsGivenUp = findMove(options, move)!.cost;
  // In a game that is nearly decided only a long shot moves the chance to win, so points explain what they can.
  const goal: Goal = pointsGivenUp < VISIBLE_POINTS ? 'points' : 'win';

  const findReason = async (): Promise<Reason> => {
    const risk = pointsGivenUp > NOTABLE_POINTS && riskAt(position, best.win);
    if (risk) return { kind: risk };
    return move.type === 'score'
      ? reasonToWrite(tables, position, move.box, pointsGivenUp)
      : reasonToRoll(tables, position, move.keep, goal, signal);
  };
  return {
    move,
    reason: await findReason(),
    runnerUp: second && {
      move: second.move,
      points: best.points - second.points,
      win: best.win - second.win,
      isMistake: isMistake(findMove(options, second.move)!),
    },
    isForPointsOnly,
  };
}

/** Does the slow work that a hint for points only left out: first for this game, then for any under its rules. */
export async function getReadyToWin(
  tables: SolverTables,
  position: Position,
  signal?: AbortSignal,
): Promise<void> {
  await tables.rank(position, 'win', signal);
  await tables.win.prepare(signal);
}
