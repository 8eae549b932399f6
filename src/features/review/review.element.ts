import { initialState, Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { messageOf } from '../../core/check.js';
import type { GameRecord } from '../../core/game/record.js';
import { reviewOf } from '../../core/strategy/review.js';
import { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice } from '../../core/time-slices.js';
import { reportOnce } from '../../ui/base/events.js';
import { warmFormats } from '../../ui/texts/warm-up.js';
import { backButton } from '../../ui/views/report-controls.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { reviewedSeatsOf, type ReviewActions, type ReviewPanelData, type ReviewProps } from './props.js';
import { reviewView, SECTIONS } from './review.view.js';
import { missedWinOf, type MissedWin } from './verdict.js';

type Solved = Pick<ReviewProps, 'review' | 'missedWins'>;

/** One game under review, and where the visitor is in it. It only reads the record. */
export class ReviewPanel extends PanelElement {
  @property({ attribute: false }) record!: GameRecord;

  @state() private solved?: Solved;
  @state() private verdictSeat = 0;
  @state() private steps: ReviewProps['steps'] = new Map();
  @state() private openSeats: ReviewProps['openSeats'] = new Map();
  @state() private toldSeat?: number;

  /** Held so that what is solved is not freed before a position is tried again. */
  #tables?: SolverTables;

  constructor() {
    super();
    new Task(this, {
      args: () => [this.isConnected && !this.solved],
      task: ([isDue], { signal }) => (isDue ? this.#solve(signal) : initialState),
      onComplete: (solved: Solved) => void this.#show(solved),
      onError: (error) => reportOnce(this.widget.host, messageOf(error)),
    });
  }

  protected override render(): TemplateResult {
    const { words, record, solved, verdictSeat, steps, openSeats, toldSeat, widget } = this;
    const { dialog } = widget;
    const openDrills = widget.hasPanel('drills') ? () => widget.showPanel('drills') : undefined;
    const props = solved && { words, record, ...solved, verdictSeat, steps, openSeats, toldSeat };
    return html`<div class="report fluid">
      ${dialog.first?.name === 'review' ? nothing : backButton(words, 'backToRecord', dialog.back)}
      ${props ? reviewView(props, { ...this.#actions, openDrills }) : html`<p>${words.say('thinking')}</p>`}
    </div>`;
  }

  async #solve(signal: AbortSignal): Promise<Solved> {
    // The panel opens first.
    await nextSlice(signal);
    const { record } = this;
    const tables = (this.#tables ??= SolverTables.for(record.rules));
    const review = await reviewOf(tables, record, signal);
    const missedWins = new Map<number, MissedWin | undefined>();
    for (const seat of reviewedSeatsOf(record))
      missedWins.set(seat, await missedWinOf(tables, record, seat, review.seats[seat], signal));
    await warmFormats(this.words, signal);
    await nextSlice(signal);
    return { review, missedWins };
  }

  async #show(solved: Solved): Promise<void> {
    const { seats, turns } = this.record;
    const [first] = reviewedSeatsOf(this.record);
    this.solved = solved;
    this.verdictSeat = first;
    this.steps = new Map([[first, first < turns.length ? first : 0]]);
    for (const seat of seats.length === 2 ? [0, 1] : [first]) await this.#open(seat);
  }

  /** One section a frame, since to draw and lay out all of them at once would be a long task. */
  async #open(seat: number): Promise<void> {
    this.openSeats = new Map(this.openSeats).set(seat, 0);
    for (let drawn = 1; drawn <= SECTIONS.length; drawn++) {
      await new Promise(requestAnimationFrame);
      await nextSlice();
      if (!this.openSeats.has(seat)) return;
      this.openSeats = new Map(this.openSeats).set(seat, drawn);
    }
  }

  readonly #actions: ReviewActions = {
    showVerdict: (seat) => (this.verdictSeat = seat),
    step: (seat, turn, isTold) => {
      this.steps = new Map(this.steps).set(seat, Math.max(0, Math.min(turn, this.record.turns.length)));
      this.toldSeat = isTold ? seat : undefined;
    },
    setOpen: (seat, isOpen) => {
      if (isOpen === this.openSeats.has(seat)) return;
      if (isOpen) void this.#open(seat);
      else this.openSeats = new Map([...this.openSeats].filter(([open]) => open !== seat));
    },
    tryAgain: (mistake, press) => {
      const puzzle: ReviewPanelData = { name: 'review', record: this.record, mistake };
      this.widget.dialog.push(puzzle, press);
    },
  };
}
