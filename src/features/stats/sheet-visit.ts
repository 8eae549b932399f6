import { html } from 'lit';
import { padStateOf, type PadRecord } from '../../core/pad/record.js';
import type { PanelContent } from '../../ui/panels/panel.js';
import type { Words } from '../../ui/texts/words.js';
import { backButton } from '../../ui/views/report-controls.js';
import { sheetView } from './sheet.view.js';

/** A past game of the pad. It has nothing to work out. */
export class SheetVisit {
  readonly needsSolver = false;

  readonly #record: PadRecord;
  readonly #leave: () => void;

  constructor(record: PadRecord, leave: () => void) {
    this.#record = record;
    this.#leave = leave;
  }

  content(words: Words): PanelContent {
    const body = html`<div class="study">
      ${backButton(words, 'backToRecord', this.#leave)} ${sheetView(words, padStateOf(this.#record))}
    </div>`;
    return { title: words.say('scorecard'), key: `sheet:${this.#record.id}`, body };
  }
}
