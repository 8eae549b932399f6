import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Words } from '../texts/words.js';
import { iconButton } from '../views/buttons.js';
import { ICONS } from '../views/icons.js';
import type { Dialog } from './dialog.js';
import type { PanelContent } from './panel.js';

/** `placeholder` stands in for a body that is not here yet. Panels lower in the stack keep their elements. */
export function dialogView(
  words: Words,
  dialog: Dialog,
  panel: PanelContent | undefined,
  placeholder: unknown,
): TemplateResult {
  const heading = html`<div class="heading">
    <h2 id="title">${panel?.title}</h2>
    ${iconButton(words, 'close', ICONS.close, dialog.close)}
  </div>`;
  return html`<dialog
    part="panel"
    class=${panel?.isSmall ? 'small' : panel?.isForm ? 'form' : ''}
    aria-labelledby="title"
    ?open=${panel !== undefined}
  >
    ${panel ? heading : nothing}
    <div
      class="body"
      role="group"
      aria-labelledby="title"
      tabindex="0"
      data-key=${panel?.key ?? dialog.top?.name ?? nothing}
    >
      ${keyed(dialog.first, html`${cache(panel && (panel.body ?? placeholder))}`)}
    </div>
  </dialog>`;
}
