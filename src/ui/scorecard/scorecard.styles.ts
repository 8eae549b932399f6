import { css } from 'lit';

export const scorecardStyles = css`
  .root {
    height: 100%;
  }

  /* With a height in place of its limits, Chromium would restyle every cell twice in each layout of the board. */
  .pad {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 100%;
    max-height: 100%;
    container-type: inline-size;
    overflow: hidden;
    border-radius: calc(var(--_radius) / 2.5);
  }

  .paper {
    position: relative;
    display: grid;
    flex: auto;
    isolation: isolate;
    overflow: auto hidden;
    color: var(--_ink);
    background: var(--_paper);
    scrollbar-width: thin;
    scroll-padding-inline-start: 8em;
    --_focus: var(--_ink);
  }

  /* In a game or pad the card is a part, and the part's own background is the paper. */
  :host(.generala-inner) :is(.fit, .root, .pad, .paper:not(.scrolls), .folds) {
    background: none;
    border-radius: inherit;
  }

  .paper:focus-visible,
  button:focus-visible {
    outline-offset: -2px;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font: inherit;
    color: inherit;
    font-variant-numeric: lining-nums tabular-nums;
  }

  /* Derived colours are slow to read, so a row reads them once for its cells. */
  tr {
    border-color: var(--_line);
  }

  th,
  td {
    position: relative;
    height: var(--_row-height);
    padding: 0;
    overflow: hidden;
    border: solid;
    border-width: 0 0 1px;
    border-color: inherit;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  td,
  th + th {
    border-inline-start-width: 1px;
  }

  th:first-child {
    position: sticky;
    z-index: 1;
    inset-inline-start: 0;
    width: 48%;
    padding-inline: 0.6em 0.3em;
    border-inline-end: 1px solid color-mix(in srgb, var(--_accent) 70%, var(--_ink));
    font-weight: 400;
    text-align: start;
  }

  /* Columns pass under it. */
  .scrolls th:first-child {
    background: var(--_paper);
  }

  /* A name wraps and its note goes under it, so that neither is ever cut. */
  th div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.2em;
    font-size: clamp(0.67em, 5.2cqw, 1em);
    line-height: 1.05;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  /* The long name takes two lines, and leaves its note the space beside it. */
  .doble th span {
    flex: 1 1 min-content;
    overflow-wrap: break-word;
  }

  th small {
    color: var(--_pen);
    font-size: max(0.76em, 10px);
    font-weight: 600;
  }

  thead th + th {
    padding-inline: 0.1em;
    font-size: clamp(0.6em, 4.4cqw, 0.87em);
    font-weight: 600;
    unicode-bidi: plaintext;
  }

  /* A shadow lies on each edge beyond which there are more columns. The paper covers it when there are none. */
  .scrolls {
    --_labels: min(6.6em, 45cqw);
    --_shade: color-mix(in srgb, var(--_ink) 45%, transparent), transparent;
    background:
      linear-gradient(var(--_paper) 0 0) var(--_labels) 0 / 1.2em 100% no-repeat local,
      linear-gradient(to right, var(--_shade)) var(--_labels) 0 / 1.2em 100% no-repeat,
      linear-gradient(var(--_paper) 0 0) right / 1.2em 100% no-repeat local,
      linear-gradient(to left, var(--_shade)) right / 1.2em 100% no-repeat var(--_paper);
  }

  .scrolls th {
    width: 5.3em;
  }

  .scrolls:not(.folds) :is(thead, tfoot) tr > * {
    height: min(var(--_row-height), 1.8em);
  }

  .scrolls thead th + th {
    font-size: 0.76em;
  }

  .scrolls .portrait {
    font-size: 0.9em;
  }

  .scrolls th:first-child {
    width: var(--_labels);
  }

  .scrolls th div,
  .scrolls tfoot td {
    font-size: 0.87em;
  }

  thead th,
  tbody tr:last-child > * {
    border-bottom-color: var(--_soft-ink);
  }

  .turn {
    background: var(--_tint);
  }

  th.turn {
    color: var(--_accent-ink);
    background: var(--_accent);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  tfoot tr > * {
    border-bottom: 0;
    font-weight: 700 !important;
  }

  @container (max-width: 15em) {
    .portrait {
      display: none;
    }
  }

  .icon-crown,
  .icon-star {
    width: 0.8em;
    height: 0.8em;
    margin-inline-end: 0.2em;
    fill: currentColor;
  }

  /* It hangs beside the total, which stays put as the lead changes hands. */
  .icon-crown {
    margin-inline: -0.9em 0.1em;
  }

  .entry,
  button {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
  }

  .entry {
    color: var(--_pen);
    font: italic 700 1.13em/1 var(--_display-font);
  }

  .icon-scratch {
    overflow: visible;
  }

  .latest {
    background: radial-gradient(
        closest-side,
        color-mix(in srgb, var(--_pen) 15%, transparent) 92%,
        transparent
      )
      center / 2.5em min(92%, 2.1em) no-repeat;
    animation: write 0.3s ease-out;
  }

  @keyframes write {
    from {
      opacity: 0;
      transform: scale(1.6) rotate(-8deg);
    }
  }

  /* The whole cell is the target. A clear border insets what is painted. */
  button {
    border: 2px solid transparent;
    border-radius: calc(var(--_radius) / 2.2);
    background-clip: padding-box;
    color: var(--_soft-ink);
    font-size: 0.93em;
  }

  button.whole {
    position: static;
    flex: none;
    min-height: 40px;
    border: 0;
    border-top: 1px solid var(--_soft-ink);
    border-radius: 0;
    color: var(--_pen);
    background: var(--_paper);
    font-size: 0.87em;
    font-weight: 600;
    text-decoration: underline;
    --_focus: var(--_ink);
  }

  .scores:enabled {
    color: var(--_ink);
    background-color: color-mix(in srgb, var(--_accent) 36%, var(--_paper));
    box-shadow: inset 0 0 0 1px var(--_accent);
    font-weight: 700;
  }

  .open {
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_accent) 70%, var(--_ink));
  }

  button.servida:enabled {
    color: var(--_accent-ink);
    background-color: var(--_accent);
  }

  .hinted {
    border: 2px dashed var(--_ink);
  }

  /* A cell can be too narrow for the question, so it spreads towards the box's name. */
  td.asks {
    z-index: 2;
    overflow: visible;
  }

  button.confirming {
    inset-inline-start: auto;
    width: max-content;
    min-width: 100%;
    padding-inline: 0.4em;
    color: var(--_paper);
    background-color: var(--_ink);
    font-size: 0.8em;
    font-weight: 700;
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 1px var(--_ink);
    }
  }

  @media (forced-colors: active) {
    button {
      border-color: Canvas;
    }

    .scores:enabled,
    .open,
    .confirming {
      border-color: ButtonText;
    }
  }

  /* Every column fits the sheet of paper. */
  @media print {
    .paper {
      overflow: visible;
      background: none;
    }

    .scrolls th + th {
      width: auto;
      white-space: normal;
      overflow-wrap: anywhere;
    }

    .crowd thead th + th {
      padding-inline: 0;
      font-size: 0.65em;
    }

    button.whole {
      display: none;
    }

    .latest {
      background: none;
      animation: none;
    }

    .open {
      box-shadow: none;
    }
  }
`;
