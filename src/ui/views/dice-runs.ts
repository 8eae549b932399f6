import { html } from 'lit';

/** A text whose runs of dice, such as 6-6-6, stand out and do not break at a hyphen. */
export const withDiceRuns = (text: string): unknown[] =>
  text
    .split(/(\d(?:-\d)+)/)
    .map((segment, index) => (index % 2 ? html`<b class="run">${segment}</b>` : segment));
