import { css } from 'lit';

/** The bodies of the fetched panels. */
export const panelStyles = css`
  .strips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

  .strips b {
    margin-inline-start: auto;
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

  kbd {
    display: inline-block;
    min-width: 2.8em;
    margin-inline-end: 0.3em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 4);
    font: inherit;
    text-align: center;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.6em 0 0;
    text-align: center;
  }

  dl div {
    display: grid;
    flex: 1;
    align-content: space-between;
    overflow-wrap: normal;
  }

  dt {
    color: var(--_soft-ink);
    font-size: 0.83em;
  }

  dt .strip {
    height: 1.8em;
  }

  dd {
    margin: 0;
    color: var(--_pen);
    font: italic 700 1.25em/1.4 var(--_display-font);
  }

  details {
    padding-bottom: 0.5em;
    border-bottom: 1px solid var(--_soft-ink);
  }

  summary {
    font: 700 1.25em/1.2 var(--_display-font);
    padding: 0.6em 0 0.2em;
    cursor: pointer;
  }

  .chart {
    display: block;
    width: 100%;
    margin-top: 0.4em;
    overflow: visible;
    background: var(--_tint);
    fill: none;
    stroke: var(--_pen);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .area {
    fill: var(--_accent);
    fill-opacity: 0.55;
    stroke: none;
  }

  .even {
    stroke: var(--_soft-ink);
    stroke-width: 0.5;
    stroke-dasharray: 3;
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
