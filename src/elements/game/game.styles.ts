import { css } from 'lit';

export const gameStyles = css`
  .board {
    grid-template-areas: 'bar bar' 'card card' 'status status' 'tray tray' 'cup actions';
    grid-template-columns: min(3.4em, 14cqw) minmax(0, 1fr);
  }

  .status b {
    white-space: nowrap;
  }

  .tray {
    grid-area: tray;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, var(--generala-die-size, 4.6em)));
    justify-content: center;
    gap: 2.6cqw;
    padding: 0.65em 0.6em 0.95em;
  }

  generala-die {
    position: relative;
    width: auto;
  }

  .hinted::after {
    content: '';
    position: absolute;
    inset: calc(100% + 0.45em) 15% auto;
    border-top: 0.25em dotted var(--_table-ink);
  }

  .stage {
    grid-area: cup;
    position: relative;
  }

  .cup {
    position: absolute;
    inset: -0.15em 0.3em;
    width: calc(100% - 0.6em);
    height: calc(100% + 0.3em);
    overflow: visible;
  }

  .shadow {
    fill: var(--_shadow);
  }

  .leather {
    fill: var(--_cup);
  }

  .lip {
    fill: color-mix(in srgb, var(--_cup), #fff 18%);
  }

  .inside {
    fill: color-mix(in srgb, var(--_cup), #000 72%);
  }

  .stitch {
    fill: none;
    stroke: color-mix(in srgb, var(--_cup), #fff 62%);
    stroke-dasharray: 3 2.4;
  }

  .actions {
    grid-area: actions;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }

  .actions[inert] {
    visibility: hidden;
  }

  .roll {
    display: flex;
    flex: 1 0 6em;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    margin-inline-end: 0.3em;
    padding: 0 0.3em;
    font-size: 1.07em;
    white-space: nowrap;
  }

  .roll[aria-disabled='true'] {
    opacity: 0.6;
    cursor: default;
  }

  .rolls {
    display: flex;
    gap: 0.2em;
  }

  .rolls i {
    width: 0.5em;
    height: 0.5em;
    border: 1px solid;
    border-radius: 50%;
  }

  .rolls .left {
    border-width: 0.25em;
    background: currentColor;
  }

  .actions [aria-pressed='true'] {
    color: var(--_table);
    background: var(--_table-ink);
    --_focus: var(--_table);
  }

  .result {
    grid-area: tray / cup / actions / actions;
  }

  .phase-instantWin .stage,
  .phase-finished .stage,
  .phase-finished .tray {
    visibility: hidden;
  }

  .phase-instantWin generala-die {
    border-radius: 20%;
    box-shadow: 0 0 1.2em 0.3em var(--_accent);
  }

  @container (max-width: 20em) {
    .status {
      min-height: 4.7em;
    }

    .board {
      grid-template-columns: 0 minmax(0, 1fr);
    }

    .cup {
      display: none;
    }

    .tool {
      width: 2.2em;
    }
  }

  @container (min-width: 40em) {
    .board {
      grid-template:
        'bar bar' 'status card' 'cup card' minmax(9em, 1fr) 'tray card' 'actions card' / minmax(0, 1fr)
        minmax(0, 1fr);
      gap: 0 1.6em;
      padding: 0.4em 1.4em 1.4em;
      --_roomy-row: 2.3em;
    }

    .bar {
      margin-bottom: 0.4em;
    }

    .round {
      font-size: 1.3em;
    }

    .status {
      min-height: 4.7em;
      font-size: 1.13em;
    }

    .cup {
      inset: 8% 0;
      width: 100%;
      height: 84%;
    }

    .tray {
      gap: 1.5cqw;
      padding: 1.4em 0 2em;
    }

    .phase-finished .tray {
      visibility: inherit;
    }

    .roll {
      min-height: 3.1em;
    }

    .result:not(.instant) {
      grid-area: cup;
      align-self: center;
      padding: 1.6em 0.6em;
    }

    .result.instant {
      grid-area: status / status / cup / card;
      margin-inline: -1.4em;
    }
  }
`;
