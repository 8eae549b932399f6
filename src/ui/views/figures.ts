import { html, type TemplateResult } from 'lit';

/** Labelled numbers, side by side. */
export const figures = (entries: [label: unknown, value: string][]): TemplateResult =>
  html`<dl>
    ${entries.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
