import { css } from 'lit';

/**
 * The card folded for a thumb: numbers beside combinations, so that six tall rows take the place of eleven low
 * ones, under a strip of names and totals. It is still one table.
 */
export const foldedStyles = css`
  .key,
  .whole .icon {
    display: none;
  }

  /* In a page's own layout. A game's or pad's table sets the height for itself. */
  :host(:not(.generala-inner)) .folds {
    --_row-height: var(--generala-row-height, 2.8em);
  }

  @media screen {
    @container (min-width: 19em) {
      .folds table {
        display: grid;
        grid-template: auto 1fr / minmax(0, 47fr) minmax(0, 53fr);
        --_cell: max(2.75em, 12.5cqw);
      }

      .folds tr {
        position: relative;
        display: flex;
      }

      .folds :is(th, td) {
        display: flex;
        align-items: center;
        height: auto;
      }

      /* A seat's name and its total share a place in the strip. */
      .folds :is(thead, tfoot) {
        display: grid;
        grid-area: 1 / 1 / 2 / 3;
        grid-template-columns: minmax(0, 1fr);
      }

      .folds :is(thead, tfoot) th:first-child {
        position: absolute;
        width: 1px;
        padding: 0;
        clip-path: inset(50%);
      }

      .folds thead th + th,
      .folds tfoot td {
        flex: 1 1 0;
        min-width: 0;
        padding: 0 0.45em;
      }

      .folds thead th + th {
        position: relative;
        display: block;
        padding-inline-end: 5.2em;
        font-size: 0.93em;
        line-height: 2.15;
        text-align: start;
      }

      .folds tfoot td {
        justify-content: end;
        border: 0;
        background: none;
        font: 700 1.2em/1 var(--_display-font);
      }

      .folds tfoot .turn {
        color: var(--_accent-ink);
      }

      .folds [data-lead]::before {
        content: attr(data-lead);
        margin-inline-end: 0.4em;
        font: 600 0.62em var(--_font);
      }

      .folds .icon-crown {
        display: none;
      }

      .folds tbody {
        display: flex;
        flex-direction: column;
      }

      .folds tbody + tbody {
        border-inline-start: 3px double var(--_soft-ink);
      }

      .folds tbody tr {
        flex: 1 0 var(--generala-row-height, var(--_folded-row, var(--_row-height)));
        min-height: min-content;
        max-height: var(--generala-row-height, none);
      }

      .folds tbody tr > :first-child {
        flex: 1;
        width: auto;
        min-width: 0;
        padding-inline: 0.35em 0;
      }

      .folds tbody td {
        flex: 0 0 var(--_cell);
        justify-content: center;
      }

      .folds tbody td:only-of-type {
        flex-basis: calc(1.6 * var(--_cell));
      }

      .folds tbody tr:last-child > * {
        border-bottom: 0;
      }

      .folds th div {
        display: grid;
        justify-content: start;
        font-size: min(3.9cqw, 1em);
      }

      .folds tbody .key {
        flex: none;
        height: 1.4em;
        font-weight: 600;
      }

      .key .portrait {
        margin: 0;
        font-size: 0.9em;
      }

      .key span {
        overflow: hidden;
        font-size: 0.75em;
        text-overflow: ellipsis;
        unicode-bidi: plaintext;
      }

      /* With more than two seats it shows the column in turn, under a strip of everyone's totals. */
      .folds.scrolls {
        overflow: hidden;
        background: var(--_paper);
      }

      .folds.scrolls :is(thead, tfoot) tr {
        display: grid;
        min-height: var(--_target);
        margin-inline-end: var(--_target);
        grid-template-columns: repeat(3, minmax(0, 1fr));
      }

      /* Four seats make two even rows. */
      .folds.scrolls :is(thead, tfoot) tr:has(> :nth-child(5):last-child) {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }

      /* It ends the strip, and so takes no row of its own. */
      .folds + button.whole {
        position: absolute;
        inset-block: 0 auto;
        inset-inline: auto 0;
        width: var(--_target);
        height: var(--_target);
        border: 0;
        font-size: 1em;
      }

      .folds + .whole .icon {
        display: block;
      }

      .folds + .whole span {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
        white-space: nowrap;
      }

      .folds.crowd :is(thead, tfoot) tr {
        grid-template-columns: repeat(4, minmax(0, 1fr));
      }

      .folds.scrolls thead th + th {
        width: auto;
        padding-inline: 0.3em 2.4em;
        border-color: var(--_line);
        align-content: center;
        font-size: 0.87em;
        line-height: 1.7;
      }

      .folds.crowd thead th + th {
        padding-inline: 0.2em 2em;
        font-size: 0.7em;
      }

      .folds.scrolls tfoot td {
        padding-inline: 0.25em;
        font-size: 1em;
      }

      .folds.crowd tfoot td {
        font-size: 0.87em;
      }

      /* The name that stands out heads the one column on show, which after a draw is the first winner's. */
      .folds.scrolls :is(thead, tfoot) .turn ~ .turn {
        color: inherit;
        background: none;
        text-decoration: none;
      }

      .folds.scrolls [data-lead] {
        text-decoration: underline double;
      }

      .folds.scrolls [data-lead]::before,
      .folds.crowd .portrait,
      .folds.scrolls .elsewhere {
        display: none;
      }

      .folds.scrolls th:first-child {
        background: none;
      }

      .folds.scrolls tbody {
        border-top: 1px solid var(--_soft-ink);
      }

      .folds.scrolls tbody tr {
        flex-basis: var(--generala-row-height, min(2.75em, var(--_folded-row, var(--_row-height))));
      }

      .folds.scrolls tbody td {
        flex-basis: calc(1.6 * var(--_cell));
      }
    }
  }
`;
