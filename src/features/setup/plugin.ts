import { html } from 'lit';
import { define } from '../../ui/base/define.js';
import type { Plugin, Widget } from '../../ui/feature.js';
import { formTexts } from '../../ui/views/fields.js';
import { fieldStyles } from '../../ui/views/fields.styles.js';
import { SetupPanel } from './setup.element.js';
import { setupStyles } from './setup.styles.js';
import { english } from './texts.js';

export function setupPlugin(widget: Widget): Plugin {
  define({ 'generala-setup-panel': SetupPanel });
  return {
    texts: [...formTexts, english],
    styles: [fieldStyles, setupStyles],
    panelContent({ name }, { words, record, loss, otherRulesNote }) {
      if (name !== 'setup') return undefined;
      const body = html`<generala-setup-panel
        .widget=${widget}
        .words=${words}
        .record=${record}
        .loss=${loss}
        .otherRulesNote=${otherRulesNote}
      ></generala-setup-panel>`;
      return { title: words.say('newGame'), body, isForm: true };
    },
  };
}
