import { initialState, Task } from '@lit/task';
import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { messageOf } from '../../core/check.js';
import { holdsFor, NONE_HELD } from '../../core/rules/dice.js';
import { findMove, isMistake } from '../../core/strategy/judge.js';
import { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice } from '../../core/time-slices.js';
import { reportOnce } from '../base/events.js';
import { PanelElement } from '../widget/panel.element.js';
import { feedbackOn, type Attempt, type Feedback, type Puzzle } from './feedback.js';
import { puzzleView, type PuzzleActions } from './puzzle.view.js';
import { solutionOf, type Solution } from './solution.js';

/** Only the first answer counts. The best move is told at once, and `next` is the button that goes on. */
export interface SingleTry {
  onJudged(isRight: boolean): void;
  next: unknown;
}

/** One position to solve. Nothing is rolled or written. Another puzzle needs another element. */
export class PuzzleElement extends PanelElement {
  @property({ attribute: false }) puzzle!: Puzzle;
  /** Goes above the card. */
  @property({ attribute: false }) heading: unknown;
  @property({ attribute: false }) singleTry?: SingleTry;

  @state() private held = NONE_HELD;
  /** Each try replaces the last. */
  @state() private attempt?: Attempt;
  /** It is worked out while the player thinks. */
  @state() private solution?: Solution;

  constructor() {
    super();
    new Task(this, {
      args: () => [this.isConnected && !this.solution],
      task: ([isDue], { signal }) => (isDue ? this.#solve(signal) : initialState),
      onComplete: (solution: Solution) => {
        this.solution = solution;
        this.#reportSingleTry();
      },
      onError: (error) => reportOnce(this.widget.host, messageOf(error)),
    });
  }

  protected override render(): TemplateResult {
    const { words, puzzle, heading, singleTry, attempt } = this;
    const [feedback, held] = [this.#feedback, this.#shownHolds];
    return puzzleView({ words, puzzle, heading, attempt, feedback, held, singleTry }, this.#actions);
  }

  get #feedback(): Feedback | undefined {
    const { words, puzzle, attempt, solution } = this;
    return attempt && solution && feedbackOn(words, puzzle, solution, attempt);
  }

  /** The coach's dice, while it shows a move. */
  get #shownHolds(): readonly boolean[] {
    const marked = this.#feedback?.marked;
    if (!marked) return this.held;
    return marked.type === 'roll' ? holdsFor(marked.keep, this.puzzle.position.dice, this.held) : NONE_HELD;
  }

  async #solve(signal: AbortSignal): Promise<Solution> {
    // The position is drawn first.
    await nextSlice(signal);
    return solutionOf(SolverTables.for(this.puzzle.rules), this.puzzle.position, signal);
  }

  #reportSingleTry(): void {
    const { singleTry, solution, attempt } = this;
    if (solution && attempt?.answer)
      singleTry?.onJudged(!isMistake(findMove(solution.options, attempt.answer)!));
  }

  readonly #actions: PuzzleActions = {
    hold: (die) => {
      const held = this.#shownHolds;
      this.held = held.with(die, !held[die]);
      this.attempt = undefined;
    },
    answer: (answer) => {
      if (this.singleTry && this.attempt) return;
      this.held = answer.type === 'roll' ? this.#shownHolds : NONE_HELD;
      this.attempt = { answer, isRevealed: this.singleTry !== undefined };
      this.#reportSingleTry();
    },
    reveal: () => (this.attempt = { isRevealed: true }),
  };
}
