import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { padStateOf, type PadRecord } from '../../core/pad/record.js';
import { rulesKey } from '../../core/rules/rules.js';
import { define } from '../../ui/base/define.js';
import type { Plugin, SolverChunk, Widget } from '../../ui/feature.js';
import { formTexts } from '../../ui/views/fields.js';
import { fieldStyles } from '../../ui/views/fields.styles.js';
import { rankingStyles } from '../../ui/views/ranking.styles.js';
import { backButton } from '../../ui/views/report-controls.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import { personText } from './figure-texts.js';
import { pastSheetView } from './past-sheet.view.js';
import type { StatsPanelData } from './props.js';
import { StatsPanel } from './stats.element.js';
import { statsStyles } from './stats.styles.js';
import { english } from './texts.js';

export function statsPlugin(widget: Widget, solver: SolverChunk | undefined): Plugin {
  define({ 'generala-stats-panel': StatsPanel });
  return {
    texts: [...formTexts, english],
    styles: [reportStyles, fieldStyles, rankingStyles, statsStyles],
    panelContent(panel: StatsPanelData, { words, record, state }) {
      if (panel.name !== 'stats') return undefined;
      const { person, rules = record.rules } = panel;
      if (panel.record) {
        const body = html`<div class="report">
          ${backButton(words, 'backToRecord', widget.dialog.back)}
          ${pastSheetView(words, padStateOf(panel.record as PadRecord))}
        </div>`;
        return { title: words.say('scorecard'), key: `sheet:${panel.record.id}`, body };
      }
      // It starts afresh under other rules or in another storage.
      const element = keyed(
        widget.storage,
        keyed(
          rulesKey(rules),
          html`<generala-stats-panel
            .widget=${widget}
            .words=${words}
            .rules=${rules}
            .personKey=${person?.key}
            .finished=${state.result && record}
            .solver=${solver}
            .solverStatus=${solver?.module ? 'loaded' : widget.chunks.hasFailed ? 'failed' : 'absent'}
          ></generala-stats-panel>`,
        ),
      );
      // Each has a template of its own, so the dialog keeps everyone's element while it shows a person's.
      return person
        ? {
            title: personText(words, person),
            key: `stats:${person.key}`,
            body: html`${keyed(person, element)}`,
          }
        : { title: words.say('stats'), body: html`${element}` };
    },
  };
}
