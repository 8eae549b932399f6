import { css } from 'lit';

export const studyStyles = css`
  .strips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

  .strips b {
    margin-inline-start: auto;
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
`;
