import { css } from 'lit';

/**
 * The card folded for a thumb: numbers beside combinations, so that six tall rows take the place of eleven low
 * ones, under a strip of names and totals. It is still one table.
 */
export const foldedStyles = css`
  .key {
    display: none;
  }

  @container (min-width: 20em) {
    .folds table {
      display: grid;
      grid-template: auto 1fr / minmax(0, 47fr) minmax(0, 53fr);
      --_cell: max(2.8em, 12.5cqw);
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
      display: block;
      padding-inline-end: 5.2em;
      font-size: 0.93em;
      line-height: 2.3;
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
      flex: 1 0 var(--_row-height);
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
      height: 1.45em;
      font-weight: 600;
    }

    .key .portrait {
      margin: 0;
      font-size: 0.9em;
    }

    .key span {
      font-size: 0.75em;
    }
  }
`;
