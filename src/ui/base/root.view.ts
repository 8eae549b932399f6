import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../texts/words.js';

/** What an element is drawn with. */
export interface Look {
  words: Words;
  colorScheme: string;
  /** It is a part outside its game, and a panel of that game is open. */
  isInert?: boolean;
}

/** Where the page's styles stop and the theme starts. A browser's translator would replace Lit's text nodes. */
export const rootView = ({ words, colorScheme }: Look, content: unknown, classes = ''): TemplateResult =>
  html`<div
    class="root notranslate ${colorScheme} ${classes}"
    translate="no"
    lang=${words.locale}
    dir=${words.isBuiltIn ? 'ltr' : nothing}
  >
    ${content}
  </div>`;

/** An element's whole shadow tree. */
export const elementView = (look: Look, content: unknown): TemplateResult =>
  html`<div class="fit" ?inert=${look.isInert}>${rootView(look, content)}</div>`;
