import { css } from 'lit';

export const panelStyles = css`
  dialog[open] {
    position: absolute;
    z-index: 2;
    inset: 0.3em;
    display: flex;
    flex-direction: column;
    width: auto;
    max-width: 32em;
    height: auto;
    max-height: calc(100% - 0.6em);
    margin: auto;
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2.5);
    color: var(--_ink);
    background: var(--_paper);
    box-shadow:
      0 0.4em 1.5em var(--_shadow),
      0 0 0 100em var(--_shadow);
    --_focus: var(--_ink);
  }

  dialog.small {
    max-width: 23em;
    height: fit-content;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.2em 0.2em 0.2em 0.9em;
    border-bottom: 2px solid var(--_accent);
  }

  h2,
  summary {
    font: 700 1.25em/1.2 var(--_display-font);
  }

  .body {
    position: relative;
    flex: auto;
    padding: 0.3em 0.9em 1em;
    overflow: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  .body p {
    margin-top: 0.5em;
  }

  h3 {
    margin-top: 1.1em;
    font: 700 1.05em/1.3 var(--_display-font);
  }

  small {
    color: var(--_soft-ink);
    font-size: 0.83em;
    font-weight: 400;
  }

  .strip {
    flex: none;
    max-width: 100%;
    height: 1.5em;
    vertical-align: middle;
  }

  .strip rect {
    fill: var(--_die);
    stroke: var(--_soft-ink);
    stroke-width: 5;
  }

  .strip path {
    stroke: var(--_pip);
    stroke-width: 19;
    stroke-linecap: round;
  }

  .held rect {
    fill: var(--_accent);
    stroke-width: 10;
  }

  .held path {
    stroke: var(--_accent-ink);
  }

  .strips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

  .strips b {
    margin-inline-start: auto;
  }

  .entry {
    padding-bottom: 0.5em;
    border-bottom: 1px solid var(--_line);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 6.5em));
    gap: 0.6em;
    margin: 0.3em 0 0;
    padding: 0;
    list-style: none;
  }

  li small,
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

  .body .buttons {
    margin-top: 0.9em;
  }

  .body .primary {
    min-width: 8em;
  }
`;
