import { css } from 'lit';

/** A plain table in a panel. */
export const tableStyles = css`
  table small {
    display: block;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font: inherit;
    color: inherit;
  }

  th,
  td {
    padding: 0.3em 0;
    border-bottom: 1px solid var(--_line);
    font-weight: 600;
    text-align: start;
    overflow-wrap: normal;
  }

  td {
    padding-inline-start: 0.4em;
    text-align: end;
  }
`;
