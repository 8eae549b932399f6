import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { GameRecord } from '../../core/game/record.js';
import { NONE_HELD } from '../../core/rules/dice.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import type { Mistake, Puzzle } from './props.js';
import { puzzleView } from './puzzle.view.js';

/** The position of a mistake, to try again. */
export class PuzzlePanel extends PanelElement {
  @property({ attribute: false }) record!: GameRecord;
  @property({ attribute: false }) mistake!: Mistake;

  /** Each try replaces the last, and so takes its verdict away. */
  @state() private attempt: Omit<Puzzle, 'mistake'> = { held: NONE_HELD };

  protected override render(): TemplateResult {
    const { words, record, mistake } = this;
    return puzzleView(
      { words, record, puzzle: { ...this.attempt, mistake } },
      {
        hold: (die) => (this.attempt = { held: this.attempt.held.with(die, !this.attempt.held[die]) }),
        answer: (answer) => (this.attempt = { held: this.attempt.held, answer }),
        reveal: () => (this.attempt = { held: this.attempt.held, isRevealed: true }),
        back: this.widget.dialog.back,
      },
    );
  }
}
