import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameRecord } from '../../core/game/record.js';
import { define } from '../../ui/base/define.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { PuzzleElement } from '../../ui/puzzle/puzzle.element.js';
import { puzzleStyles } from '../../ui/puzzle/puzzle.styles.js';
import { puzzleEnglish } from '../../ui/texts/puzzle.js';
import type { Words } from '../../ui/texts/words.js';
import { backButton } from '../../ui/views/report-controls.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import { positionOf, type ReviewPanelData, type SeatDecision } from './props.js';
import { ReviewPanel } from './review.element.js';
import { reviewStyles } from './review.styles.js';
import { english } from './texts.js';
import { verdictStyles } from './verdict.styles.js';

function retryView(
  game: GameWidget,
  words: Words,
  record: GameRecord,
  mistake: SeatDecision,
): TemplateResult {
  const { round, roll, played } = mistake;
  const heading = html`${backButton(words, 'backToReview', game.dialog.back, false)}
    <small>${words.say('decisionAt', { round, roll })}</small>`;
  return html`<div class="report fluid">
    <generala-puzzle-panel
      .widget=${game}
      .words=${words}
      .puzzle=${{ rules: record.rules, position: positionOf(record, mistake), played }}
      .heading=${heading}
    ></generala-puzzle-panel>
  </div>`;
}

export function reviewPlugin(game: GameWidget): GamePlugin {
  define({ 'generala-review-panel': ReviewPanel, 'generala-puzzle-panel': PuzzleElement });
  return {
    texts: [english, puzzleEnglish],
    styles: [reportStyles, puzzleStyles, reviewStyles, verdictStyles],
    panelContent(panel: ReviewPanelData, { words, record: onTable }) {
      if (panel.name !== 'review') return undefined;
      const record = (panel.record as GameRecord | undefined) ?? onTable;
      const { mistake } = panel;
      if (mistake) {
        const key = `puzzle:${record.id}:${mistake.seat}:${mistake.round}:${mistake.roll}`;
        const body = html`${keyed(panel, retryView(game, words, record, mistake))}`;
        return { title: words.say('tryAgain'), key, body };
      }
      const review = html`<generala-review-panel
        .widget=${game}
        .words=${words}
        .record=${record}
      ></generala-review-panel>`;
      return { title: words.say('review'), key: `review:${record.id}`, body: html`${keyed(panel, review)}` };
    },
  };
}
