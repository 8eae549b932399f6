import { css } from 'lit';

export const reviewStyles = css`
  .report .in-detail {
    margin-top: 1.4em;
    padding-bottom: 0.3em;
    border-bottom: 1px solid var(--_soft-ink);
  }

  .report details {
    padding-bottom: 0.4em;
    border-bottom: 1px solid var(--_soft-ink);
  }

  .report summary {
    min-height: 40px;
    padding: 0.55em 0 0.2em;
    font: 700 1.25em/1.2 var(--_display-font);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .report .chart-head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.6em;
  }

  .report .chart-head h3 {
    margin: 0;
    font: inherit;
    color: var(--_soft-ink);
  }

  .report .chart-head span {
    flex: 1 0 7em;
    color: var(--_pen);
    font-weight: 600;
    text-align: end;
  }

  .report .timeline {
    position: relative;
    margin: 0.4em 10px 14px;
    direction: ltr;
  }

  /* Unseen, and wider than the chart by its thumb, so that the thumb's middle travels from edge to edge. */
  .report .timeline input {
    position: absolute;
    inset: 0 -20px;
    width: calc(100% + 40px);
    height: calc(100% + 12px);
    margin: 0;
    padding: 0;
    border: 0;
    opacity: 0;
    appearance: none;
    cursor: ew-resize;
    touch-action: pan-y;
  }

  .report .timeline input::-webkit-slider-thumb {
    width: 40px;
    height: 5em;
    appearance: none;
  }

  .report .timeline input::-moz-range-thumb {
    width: 40px;
    height: 5em;
    border: 0;
  }

  .report .timeline input:focus-visible + .chart {
    outline: 2px solid var(--_ink);
    outline-offset: 3px;
  }

  .report .chart {
    display: block;
    width: 100%;
    height: 4.2em;
    overflow: visible;
    background: var(--_tint);
    fill: none;
    stroke: var(--_pen);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .report .chart path {
    vector-effect: non-scaling-stroke;
  }

  .report .area {
    fill: var(--_accent);
    fill-opacity: 0.45;
    stroke: none;
  }

  .report .even {
    stroke: var(--_soft-ink);
    stroke-width: 0.6;
    stroke-dasharray: 3 4;
  }

  .report .cursor {
    stroke: var(--_ink);
    stroke-width: 1.5;
  }

  .report .slips {
    stroke: var(--_slip);
    stroke-width: 8;
  }

  .report .knob-rim {
    stroke: var(--_ink);
    stroke-width: 19;
  }

  .report .knob {
    stroke: var(--_accent);
    stroke-width: 15;
  }

  .report .throws {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.9em, max(30%, 5.9em)));
    justify-content: space-between;
    gap: 0.2em 0.5em;
    margin-top: 0.3em;
  }

  .report .throws li {
    position: relative;
  }

  .report .throws small {
    display: flex;
    justify-content: space-between;
  }

  .report .throws b {
    padding-inline: 0.2em;
    border-bottom: 2px solid var(--_slip);
    color: var(--_ink);
    line-height: 1;
  }

  .report .throws .strip {
    display: block;
    width: 100%;
    height: auto;
  }

  .report .turn-outcome {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .report .past-card {
    display: grid;
    grid-template-rows: repeat(6, auto);
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0 0.8em;
    margin-top: 0.4em;
    font-size: 0.9em;
  }

  .report .past-card li {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
    min-height: 1.6em;
    padding: 0 0.3em;
    border-bottom: 1px solid var(--_line);
  }

  .report .past-card b,
  .report .past-totals b {
    color: var(--_pen);
    font: italic 700 1.1em/1.2 var(--_display-font);
  }

  .report .past-card .latest,
  .report .past-card .latest b {
    color: var(--_accent-ink);
    background: var(--_accent);
  }

  .report .past-totals {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0 1em;
    overflow-wrap: anywhere;
  }

  .report .account dl {
    display: block;
    margin-top: 0.2em;
    text-align: start;
  }

  .report .account dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6em;
    border-bottom: 1px solid var(--_line);
  }

  .report .account dt {
    color: inherit;
    font-size: 0.93em;
  }

  .report .account dl div:last-child {
    border: 0;
    font-weight: 700;
  }

  .report .decision {
    margin-top: 0.7em;
    padding: 0.2em 0.7em 0.7em;
    border: 1px solid var(--_line);
    border-inline-start: 3px solid var(--_slip);
    border-radius: calc(var(--_radius) / 2.5);
  }

  .report .decision.traded {
    border-inline-start-color: var(--_line);
  }

  .report .decision p {
    margin-top: 0.15em;
  }

  .report .decision .decision-head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.4em;
    margin-block: 0.3em;
  }

  .report .decision-head .strip {
    height: 2em;
  }

  .report .decision-head span {
    display: grid;
    line-height: 1.15;
    text-align: end;
  }

  .report .advice {
    color: var(--_pen);
    font-weight: 700;
  }

  .report .why {
    font-size: 0.9em;
    line-height: 1.2;
  }

  .report .comparison {
    font-size: 0.9em;
  }

  .report .comparison .better > * {
    color: var(--_pen);
    font-weight: 700;
  }

  .report .decision .button {
    width: 100%;
    margin-top: 0.7em;
  }

  @container (min-width: 33em) {
    .report .columns {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1.6em;
    }

    .report .columns > * > h3:first-child {
      margin-top: 0;
    }
  }

  @media (forced-colors: active) {
    .report .past-card .latest {
      outline: 1px solid;
    }
  }
`;
