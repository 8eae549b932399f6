import type { GameRecord } from '../../core/game/record.js';
import { isHere } from '../../core/game/table.js';
import type { Position } from '../../core/rules/position.js';
import { replay } from '../../core/rules/turns.js';
import { isMistake, VISIBLE_POINTS } from '../../core/strategy/judge.js';
import type { Decision, Review } from '../../core/strategy/review.js';
import type { Panel } from '../../ui/dialog/panel.js';
import type { Words } from '../../ui/texts/words.js';
import type { MissedWin } from './verdict.js';

/** A decision, and the seat that made it. */
export interface SeatDecision extends Decision {
  seat: number;
}

/** With a mistake it is that position, to try again. */
export type ReviewPanelData = Panel & { mistake?: SeatDecision };

export interface ReviewProps {
  words: Words;
  record: GameRecord;
  review: Review;
  missedWins: ReadonlyMap<number, MissedWin | undefined>;
  /** The seat whose verdict is shown. */
  verdictSeat: number;
  /** By seat, the turn that its chart points at. One past the last is the end of the game. */
  steps: ReadonlyMap<number, number>;
  /** By open seat, how many of its sections are drawn so far. */
  openSeats: ReadonlyMap<number, number>;
  /** The seat whose arrows were pressed last. A slider tells its own value, but they do not. */
  toldSeat: number | undefined;
}

export interface ReviewActions {
  showVerdict: (seat: number) => void;
  step: (seat: number, turn: number, isTold?: boolean) => void;
  setOpen: (seat: number, isOpen: boolean) => void;
  tryAgain: (mistake: SeatDecision, press: Event) => void;
  /** Missing in a build without drills. */
  openDrills?: () => void;
}

export const turnIndexOf = ({ seats }: GameRecord, { round, seat }: SeatDecision): number =>
  (round - 1) * seats.length + seat;

export function positionOf(record: GameRecord, decision: SeatDecision): Position {
  const { seat, dice, roll } = decision;
  return { cards: replay(record).turns[turnIndexOf(record, decision)].cards, seat, dice, roll };
}

/** Those that gave up points, by mistake or to win. Costliest first. */
export const decisionsIn = ({ seats }: Review, seat: number): SeatDecision[] =>
  seats[seat].decisions.filter(({ cost }) => cost >= VISIBLE_POINTS).map((each) => ({ ...each, seat }));

export const mistakesIn = (review: Review, seat: number): SeatDecision[] =>
  decisionsIn(review, seat).filter(isMistake);

/** The people at this device, or the first seat where none of them played. */
export function reviewedSeatsOf({ seats }: GameRecord): number[] {
  const people = [...seats.keys()].filter((seat) => isHere(seats[seat]));
  return people.length ? people : [0];
}
