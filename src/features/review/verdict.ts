import { placeOfTurn, type GameRecord } from '../../core/game/record.js';
import { boxesOf } from '../../core/rules/card.js';
import { sum } from '../../core/rules/dice.js';
import type { Move, Position } from '../../core/rules/position.js';
import { replay } from '../../core/rules/turns.js';
import { isShortEnding } from '../../core/strategy/hint.js';
import { choicesIn, findMove, isMistake } from '../../core/strategy/judge.js';
import type { SeatReview } from '../../core/strategy/review.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice, sliceIsOver } from '../../core/time-slices.js';

/** From worst to best. */
export type Grade = 1 | 2 | 3 | 4 | 5;

// The limits are shares of what perfect play makes, so that they suit any rules.

/** Under each, play earns one more star. The classic computer usually gets three or four, and the easy one one. */
const MISTAKE_LIMITS = [0.15, 0.07, 0.025];
/** Over each, luck is one grade better. */
const LUCK_LIMITS = [-0.17, -0.06, 0.06, 0.17];
/** Fewer turns say nothing about how someone plays. */
const TURNS_TO_JUDGE = 3;
/** A smaller difference in the chance to win could be an error of its estimate. */
const MISSED_WIN = 0.1;

/** A late move that was right for points, where another would have won far more often. */
export interface MissedWin {
  round: number;
  position: Position;
  toWin: Move;
  /** The chances to win with that move, and with the one played. */
  chance: number;
  other: number;
}

/** What the seat's mistakes cost. The engine's own sum also has costs too small to be called one. */
export const costOfMistakes = ({ decisions }: SeatReview): number =>
  sum(decisions.filter(isMistake).map(({ cost }) => cost));

/** There is none for a game that was over too soon. */
export function playGrade(record: GameRecord, seat: number, review: SeatReview): Grade | undefined {
  const [mistakes, { par }] = [costOfMistakes(review), review];
  const played = replay(record).turns.filter((turn) => turn.seat === seat && turn.box).length;
  if (played < TURNS_TO_JUDGE) return undefined;
  if (!mistakes) return 5;
  const share = mistakes / ((par * played) / boxesOf(record.rules).length);
  return (1 + MISTAKE_LIMITS.filter((limit) => share < limit).length) as Grade;
}

export function luckGrade(record: GameRecord, seat: number, { luck, par }: SeatReview): Grade {
  const { instant, winners } = replay(record).result!;
  if (instant) return winners.includes(seat) ? 5 : 1;
  return (1 + LUCK_LIMITS.filter((limit) => luck / par > limit).length) as Grade;
}

/** The seat's greatest. Only a short ending is searched, because before that a hint may play for points too. */
export async function missedWinOf(
  tables: SolverTables,
  record: GameRecord,
  seat: number,
  { decisions }: SeatReview,
  signal?: AbortSignal,
): Promise<MissedWin | undefined> {
  const missed: MissedWin[] = [];
  for (const [index, turn] of replay(record).turns.entries()) {
    if (turn.seat !== seat || turn.cards.length < 2 || !isShortEnding(turn.cards, record.rules)) continue;
    const { round } = placeOfTurn(record, index);
    for (const { position, played } of choicesIn(turn)) {
      if (!played || decisions.some((each) => each.round === round && each.roll === position.roll)) continue;
      if (sliceIsOver()) await nextSlice(signal);
      const ranked = await tables.rank(position, 'win', signal);
      const [chance, other] = [ranked[0].win, findMove(ranked, played)!.win];
      if (chance - other >= MISSED_WIN)
        missed.push({ round, position, toWin: ranked[0].move, chance, other });
    }
  }
  return missed.sort((a, b) => b.chance - b.other - (a.chance - a.other))[0];
}
