import { faceOf, isCombination, type Box } from '../rules/card.js';
import { countOf, sum, type Face } from '../rules/dice.js';
import type { Position } from '../rules/position.js';
import { plainPoints, scoreOf } from '../rules/scoring.js';
import { bestOf } from './hand.js';
import { handNumber } from './lattice.js';
import { oddsOf, survivesRoll } from './odds.js';
import type { Goal, SolverTables } from './solver-tables.js';
import type { TurnSolver } from './turn.js';

/** What a roll is for. Each chance is that of a player who chases only this box, as in the odds. */
export type HoldTarget =
  /** To score in a box. `safe` is a combination among the kept dice, which most misses are written in. */
  | { kind: 'make'; box: Box; chance: number; safe?: Box }
  /** At least one more of a face that is kept. */
  | { kind: 'more'; box: Box; chance: number }
  /** A high sum for the box that takes any dice. */
  | { kind: 'sum'; box: Box };

interface Outcome {
  box: Box;
  points: number;
  chance: number;
  /** How much better it is than the roll's average. */
  gain: number;
}

/** Smaller differences of worth are rounding errors. */
export const NOISE = 1e-9;

function outcomesOf(
  { model }: SolverTables,
  turn: TurnSolver,
  keep: readonly Face[],
  roll: number,
): Outcome[] {
  const chances = turn.endingChances(handNumber(keep), roll, false);
  const endings = model.endings.filter(({ id }) => chances[id]);
  const average = sum(endings.map(({ id }) => chances[id] * turn.worth[id]));
  return endings.map(({ id, box, points }) => ({
    box,
    points,
    chance: chances[id],
    gain: turn.worth[id] - average,
  }));
}

/** The box whose outcomes weigh the most together. */
function heaviestBox(outcomes: readonly Outcome[], weightOf: (outcome: Outcome) => number): Box | undefined {
  const weightOfBox = ({ box }: Outcome) => sum(outcomes.filter((each) => each.box === box).map(weightOf));
  return outcomes.length ? bestOf(outcomes, weightOfBox).box : undefined;
}

function chanceOfAnother(face: Face, keep: readonly Face[], roll: number): number {
  // After a miss, a last roll throws every die of another face, kept or not.
  const lastThrow = roll === 1 ? 5 - countOf(keep, face) : 0;
  return 1 - (5 / 6) ** (5 - keep.length + lastThrow);
}

/**
 * The box that holds most of a roll's hope, given the solved turn. The likeliest box would not do: that is often
 * only where a miss lands. There is none when the kept dice do nothing for the goal that the turn was solved for.
 */
export function holdTargetOf(
  tables: SolverTables,
  turn: TurnSolver,
  { cards, seat, dice, roll }: Position,
  keep: readonly Face[],
  goal: Goal,
): HoldTarget | undefined {
  const { rules } = tables.model;
  const card = cards[seat];
  const inHand = (box: Box) => plainPoints(box, isCombination(box) ? dice : keep, card, rules);
  const outcomes = outcomesOf(tables, turn, keep, roll);
  const hopes = outcomes.filter(({ box, points, gain }) => gain > NOISE && points > inHand(box));
  const [odds, oddsWithNone] = [keep, []].map((kept) => oddsOf(tables, card, kept, roll));
  // Dice are not kept for a combination that is as likely without them.
  const helped = hopes.filter(
    ({ box }) => !keep.length || !isCombination(box) || odds[box]! > oddsWithNone[box]! + NOISE,
  );
  const aims = helped.length || goal === 'win' ? helped : hopes;
  // The root keeps a long shot at the Generala from being the aim of every pair.
  const box = heaviestBox(aims, ({ chance, gain }) => chance * Math.sqrt(gain));
  if (!box) return undefined;

  if (isCombination(box)) {
    const misses = outcomes.filter((outcome) => outcome.box !== box);
    const landing = heaviestBox(misses, ({ chance }) => chance);
    // A served combination is not safe: rolling on gives up its bonus.
    const isSafe =
      landing &&
      survivesRoll(landing, keep) &&
      scoreOf(landing, dice, roll, card, rules).points === inHand(landing);
    const safe = isSafe ? landing : undefined;
    return { kind: 'make', box, chance: odds[box]!, safe };
  }
  const face = faceOf(box);
  if (!face) return { kind: 'sum', box };
  return { kind: keep.includes(face) ? 'more' : 'make', box, chance: chanceOfAnother(face, keep, roll) };
}
