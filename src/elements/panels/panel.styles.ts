import { css } from 'lit';

/** The bodies of the fetched panels. */
export const panelStyles = css`
  .strips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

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

  td .strip {
    width: min(6em, 27cqw);
    max-width: none;
  }

  .legend {
    display: flex;
    gap: 0.6em;
  }

  kbd {
    display: inline-block;
    min-width: 2.8em;
    margin-inline-end: 0.3em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 4);
    font: inherit;
    text-align: center;
  }

  .fields {
    display: flex;
    gap: 0.3em;
    margin-block: 0.4em;
  }

  input,
  select {
    flex: 1;
    width: 0;
    height: 2.45em;
    padding: 0 0.4em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 2.5);
    color: inherit;
    background: var(--_paper);
    font: inherit;
    /* Under 16px a phone zooms the page when the field is focused. */
    font-size: max(1em, 16px);
  }

  ::placeholder {
    color: var(--_soft-ink);
    opacity: 1;
  }
`;
