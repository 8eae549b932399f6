import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { rulesKey } from '../../core/rules/rules.js';
import { define } from '../../ui/base/define.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { PuzzleElement } from '../../ui/puzzle/puzzle.element.js';
import { puzzleStyles } from '../../ui/puzzle/puzzle.styles.js';
import { puzzleEnglish } from '../../ui/texts/puzzle.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import { DrillsPanel } from './drills.element.js';
import { drillsStyles } from './drills.styles.js';
import { english } from './texts.js';

export function drillsPlugin(game: GameWidget): GamePlugin {
  define({ 'generala-drills-panel': DrillsPanel, 'generala-puzzle-panel': PuzzleElement });
  return {
    texts: [english, puzzleEnglish],
    styles: [reportStyles, puzzleStyles, drillsStyles],
    panelContent({ name }, { words, record }) {
      if (name !== 'drills') return undefined;
      const element = html`<generala-drills-panel
        .widget=${game}
        .words=${words}
        .table=${record}
      ></generala-drills-panel>`;
      // It starts afresh under other rules or in another storage.
      return {
        title: words.say('drills'),
        body: html`${keyed(game.storage, keyed(rulesKey(record.rules), element))}`,
      };
    },
  };
}
