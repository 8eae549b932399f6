import { html, type TemplateResult } from 'lit';

const keepOut = (event: Event): void => event.stopPropagation();

/** A place for the page's own content. A die or a card there is the page's too, so it is lent no words or marks. */
export const slot = (name: string): TemplateResult =>
  html`<slot name=${name} @context-request=${keepOut}></slot>`;
