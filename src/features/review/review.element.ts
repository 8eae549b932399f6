import { html, nothing } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import { NONE_HELD } from '../../core/rules/dice.js';
import type { Review } from '../../core/strategy/review.js';
import { nextSlice } from '../../core/time-slices.js';
import type { PanelContent } from '../../ui/panels/panel.js';
import type { Words } from '../../ui/texts/words.js';
import { backButton } from '../../ui/views/report-controls.js';
import { warmFormats } from '../stats/formats.js';
import { Job } from '../stats/job.js';
import type { Desk } from '../stats/supplies.js';
import { reviewedSeatsOf, type Puzzle, type PuzzleActions, type ReviewActions } from './props.js';
import { puzzleView } from './puzzle.view.js';
import { reviewView } from './review.view.js';

/** One game under review, and where the visitor is in it. It only reads the record. */
export class ReviewVisit {
  readonly needsSolver = true;

  readonly #desk: Desk;
  readonly #record: GameRecord;
  readonly #leave: (() => void) | undefined;
  readonly #job: Job;
  readonly #steps: Map<number, number>;
  readonly #openSeats: Set<number>;
  #words?: Words;
  #review?: Review;
  #toldSeat?: number;
  #puzzle?: Puzzle;
  #puzzleOpener?: string;

  /** With `leave` it has a way back. */
  constructor(desk: Desk, record: GameRecord, leave?: () => void) {
    const [first] = reviewedSeatsOf(record);
    this.#desk = desk;
    this.#record = record;
    this.#leave = leave;
    this.#job = new Job(desk.fail);
    this.#steps = new Map([[first, first < record.turns.length ? first : 0]]);
    this.#openSeats = new Set([record.seats.length === 2 ? 0 : first]);
  }

  work(): void {
    const solver = this.#desk.solver();
    if (!solver || this.#review) return;
    this.#job.start(async (signal) => {
      // The panel opens first.
      await nextSlice(signal);
      const review = await solver.reviewOf(solver.SolverTables.for(this.#record.rules), this.#record, signal);
      if (this.#words) await warmFormats(this.#words, signal);
      await nextSlice(signal);
      this.#review = review;
      this.#desk.redraw();
      if (this.#record.seats.length === 2) await this.#openSecondSeat();
    });
  }

  pause(): void {
    this.#job.stop();
  }

  content(words: Words): PanelContent {
    this.#words = words;
    const [record, review, puzzle] = [this.#record, this.#review, this.#puzzle];
    if (puzzle) {
      const body = puzzleView({ words, record, puzzle }, this.#puzzleActions);
      return { title: words.say('tryAgain'), key: `puzzle:${record.id}:${this.#puzzleOpener}`, body };
    }
    const place = { steps: this.#steps, openSeats: this.#openSeats, toldSeat: this.#toldSeat };
    const body = html`<div class="study">
      ${this.#leave ? backButton(words, 'backToRecord', this.#leave) : nothing}
      ${review ? reviewView({ words, record, review, ...place }, this.#actions) : html`<p>${words.say('thinking')}</p>`}
    </div>`;
    return { title: words.say('review'), key: `review:${record.id}`, body: this.#desk.solver() && body };
  }

  /** A frame after the first, which fills the panel: laying out both at once would be a long task. */
  async #openSecondSeat(): Promise<void> {
    await new Promise(requestAnimationFrame);
    await nextSlice();
    this.#openSeats.add(1);
    this.#desk.redraw();
  }

  readonly #actions: ReviewActions = {
    step: (seat, turn, isTold) => {
      this.#steps.set(seat, Math.max(0, Math.min(turn, this.#record.turns.length)));
      this.#toldSeat = isTold ? seat : undefined;
      this.#desk.redraw();
    },
    setOpen: (seat, isOpen) => {
      if (isOpen) this.#openSeats.add(seat);
      else this.#openSeats.delete(seat);
    },
    tryAgain: (mistake, place) => {
      this.#puzzle = { mistake, held: NONE_HELD };
      this.#puzzleOpener = place;
      this.#desk.redraw('task');
    },
  };

  readonly #puzzleActions: PuzzleActions = {
    hold: (die) => this.#amend(({ held }) => ({ held: held.with(die, !held[die]) })),
    answer: (answer) => this.#amend(() => ({ answer })),
    reveal: () => this.#amend(() => ({ isRevealed: true })),
    back: () => {
      this.#puzzle = undefined;
      this.#desk.redraw(this.#puzzleOpener);
    },
  };

  /** A change takes the last verdict away. */
  #amend(change: (puzzle: Puzzle) => Partial<Puzzle>): void {
    if (!this.#puzzle) return;
    const { mistake, held } = this.#puzzle;
    this.#puzzle = { mistake, held, ...change(this.#puzzle) };
    this.#desk.redraw();
  }
}
