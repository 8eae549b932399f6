import { initialState, Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { messageOf } from '../../core/check.js';
import type { GameRecord } from '../../core/game/record.js';
import { reviewOf, type Review } from '../../core/strategy/review.js';
import { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice } from '../../core/time-slices.js';
import { reportOnce } from '../../ui/base/events.js';
import { warmFormats } from '../../ui/texts/warm-up.js';
import { backButton } from '../../ui/views/report-controls.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { reviewedSeatsOf, type ReviewActions, type ReviewPanelData } from './props.js';
import { reviewView } from './review.view.js';

/** One game under review, and where the visitor is in it. It only reads the record. */
export class ReviewPanel extends PanelElement {
  @property({ attribute: false }) record!: GameRecord;

  @state() private review?: Review;
  /** By seat, the turn that its chart points at. */
  @state() private steps!: ReadonlyMap<number, number>;
  @state() private openSeats!: ReadonlySet<number>;
  @state() private toldSeat?: number;

  constructor() {
    super();
    new Task(this, {
      args: () => [this.isConnected && !this.review],
      task: ([isDue], { signal }) => (isDue ? this.#solve(signal) : initialState),
      onComplete: (review: Review) => void this.#show(review),
      onError: (error) => reportOnce(this.widget.host, messageOf(error)),
    });
  }

  protected override render(): TemplateResult {
    const { words, record, review, steps, openSeats, toldSeat } = this;
    const { dialog } = this.widget;
    return html`<div class="report">
      ${dialog.first?.name === 'review' ? nothing : backButton(words, 'backToRecord', dialog.back)}
      ${review ? reviewView({ words, record, review, steps, openSeats, toldSeat }, this.#actions) : html`<p>${words.say('thinking')}</p>`}
    </div>`;
  }

  async #solve(signal: AbortSignal): Promise<Review> {
    // The panel opens first.
    await nextSlice(signal);
    const review = await reviewOf(SolverTables.for(this.record.rules), this.record, signal);
    await warmFormats(this.words, signal);
    await nextSlice(signal);
    return review;
  }

  async #show(review: Review): Promise<void> {
    const { seats, turns } = this.record;
    const [first] = reviewedSeatsOf(this.record);
    this.review = review;
    this.steps = new Map([[first, first < turns.length ? first : 0]]);
    this.openSeats = new Set([seats.length === 2 ? 0 : first]);
    if (seats.length !== 2) return;
    // A frame after the first seat, which fills the panel: laying out both at once would be a long task.
    await new Promise(requestAnimationFrame);
    await nextSlice();
    this.#actions.setOpen(1, true);
  }

  readonly #actions: ReviewActions = {
    step: (seat, turn, isTold) => {
      this.steps = new Map(this.steps).set(seat, Math.max(0, Math.min(turn, this.record.turns.length)));
      this.toldSeat = isTold ? seat : undefined;
    },
    setOpen: (seat, isOpen) => {
      if (isOpen === this.openSeats.has(seat)) return;
      this.openSeats = new Set(
        isOpen ? [...this.openSeats, seat] : [...this.openSeats].filter((open) => open !== seat),
      );
    },
    tryAgain: (mistake, press) => {
      const puzzle: ReviewPanelData = { name: 'review', record: this.record, mistake };
      this.widget.dialog.push(puzzle, press);
    },
  };
}
