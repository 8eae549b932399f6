import type { GameRecord } from '../../core/game/record.js';
import { isHere } from '../../core/game/table.js';
import type { Move } from '../../core/rules/position.js';
import { replay, type PlayedTurn } from '../../core/rules/turns.js';
import type { Decision, Review } from '../../core/strategy/review.js';
import type { Panel } from '../../ui/dialog/panel.js';
import type { Words } from '../../ui/texts/words.js';

/** A smaller cost would be shown as zero. */
export const NOTABLE_COST = 0.05;

/** A decision, and the seat that made it. */
export interface Mistake extends Decision {
  seat: number;
}

/** With a mistake it is that position, to try again. */
export type ReviewPanelData = Panel & { mistake?: Mistake };

export interface Puzzle {
  mistake: Mistake;
  held: readonly boolean[];
  answer?: Move;
  isRevealed?: boolean;
}

export interface ReviewProps {
  words: Words;
  record: GameRecord;
  review: Review;
  /** By seat, the turn that its chart points at. One past the last is the end of the game. */
  steps: ReadonlyMap<number, number>;
  openSeats: ReadonlySet<number>;
  /** The seat whose arrows were pressed last. A slider tells its own value, but they do not. */
  toldSeat: number | undefined;
}

export interface ReviewActions {
  step: (seat: number, turn: number, isTold?: boolean) => void;
  setOpen: (seat: number, isOpen: boolean) => void;
  tryAgain: (mistake: Mistake, press: Event) => void;
}

export interface PuzzleActions {
  hold: (die: number) => void;
  answer: (move: Move) => void;
  reveal: () => void;
  back: () => void;
}

export const turnIndexOf = ({ seats }: GameRecord, { round, seat }: Mistake): number =>
  (round - 1) * seats.length + seat;

export const turnOfMistake = (record: GameRecord, mistake: Mistake): PlayedTurn =>
  replay(record).turns[turnIndexOf(record, mistake)];

/** Costliest first. */
export const mistakesIn = ({ seats }: Review, seat: number): Mistake[] =>
  seats[seat].decisions.filter(({ cost }) => cost >= NOTABLE_COST).map((decision) => ({ ...decision, seat }));

/** The people at this device, or the first seat where none of them played. */
export function reviewedSeatsOf({ seats }: GameRecord): number[] {
  const people = [...seats.keys()].filter((seat) => isHere(seats[seat]));
  return people.length ? people : [0];
}
