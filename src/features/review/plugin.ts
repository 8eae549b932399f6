import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../ui/base/define.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import type { ReviewPanelData } from './props.js';
import { PuzzlePanel } from './puzzle.element.js';
import { puzzleStyles } from './puzzle.styles.js';
import { ReviewPanel } from './review.element.js';
import { reviewStyles } from './review.styles.js';
import { english } from './texts.js';

export function reviewPlugin(game: GameWidget): GamePlugin {
  define({ 'generala-review-panel': ReviewPanel, 'generala-puzzle-panel': PuzzlePanel });
  return {
    texts: [english],
    styles: [reportStyles, reviewStyles, puzzleStyles],
    panelContent(panel: ReviewPanelData, { words, record: onTable }) {
      if (panel.name !== 'review') return undefined;
      const { record = onTable, mistake } = panel;
      if (mistake) {
        const puzzle = html`<generala-puzzle-panel
          .widget=${game}
          .words=${words}
          .record=${record}
          .mistake=${mistake}
        ></generala-puzzle-panel>`;
        const key = `puzzle:${record.id}:${mistake.seat}:${mistake.round}:${mistake.roll}`;
        return { title: words.say('tryAgain'), key, body: html`${keyed(panel, puzzle)}` };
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
