import { isCombination, type Box } from '../rules/card.js';
import { mostAlike } from '../rules/dice.js';
import { moveKey, type Move, type Position } from '../rules/position.js';
import { goalAt, type Brain, type Goal } from './brain.js';
import { bestOf } from './hand.js';
import { handNumber } from './lattice.js';
import type { TurnSolver } from './turn.js';

export interface Hint {
  move: Move;
  /** For a roll: the box that it is played for, and the chance to end the turn scoring there. */
  aim: { box: Box; chance: number } | null;
  /** Set when the move gives up points for a better chance to win. */
  risk: 'gamble' | 'bank' | null;
  /** The next best move and what it would cost, in `unit`; null when there is no other move. */
  runnerUp: { move: Move; cost: number; unit: Goal } | null;
}

/** A smaller loss of points is not worth a mention. */
const NOTABLE_POINTS = 0.3;

/** The best move, for winning when there is a rival, and why. */
export async function hintAt(brain: Brain, position: Position, signal?: AbortSignal): Promise<Hint> {
  const { cards, seat, roll } = position;
  const ranked = await brain.rank(position, goalAt(cards), signal);
  const [best, second] = ranked;
  const { move } = best;
  // Once the game is decided every move wins alike, and only points are left to play for.
  const goal: Goal = best.win > ranked[ranked.length - 1].win ? 'win' : 'points';

  const readAim = (turn: TurnSolver) => {
    if (move.type === 'score') return null;
    const chances = turn.endingChances(handNumber(move.keep), roll, false);
    const aims = new Map<Box, { box: Box; chance: number; points: number }>();
    for (const { id, box, points } of brain.model.endings) {
      if (!points || !chances[id]) continue;
      const aim = aims.get(box) ?? { box, chance: 0, points: 0 };
      aims.set(box, { box, chance: aim.chance + chances[id], points: aim.points + chances[id] * points });
    }
    if (!aims.size) return null;
    // Players think of a combination that they do not have yet as the aim, and of the rest as where a miss lands.
    const isChased = (box: Box) => isCombination(box) && (box !== 'poker' || mostAlike(move.keep) < 4);
    const { box, chance } = bestOf([...aims.values()], (aim) => aim.points * (isChased(aim.box) ? 2 : 1));
    return { box, chance };
  };

  const forPoints = bestOf(ranked, ({ points }) => points);
  const isTrade =
    moveKey(forPoints.move) !== moveKey(move) && forPoints.points - best.points > NOTABLE_POINTS;
  const unit = second && best.win > second.win ? 'win' : 'points';
  return {
    move,
    aim: await brain[goal].readTurn(cards, seat, readAim, signal),
    risk: isTrade ? (best.win < 1 / cards.length ? 'gamble' : 'bank') : null,
    runnerUp: second ? { move: second.move, cost: best[unit] - second[unit], unit } : null,
  };
}
