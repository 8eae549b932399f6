import { css } from 'lit';

/** The cup, the dice and the controls of a turn. Where they go is in the layout's styles. */
export const turnStyles = css`
  .status b {
    white-space: nowrap;
  }

  .tray {
    grid-area: tray;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, var(--generala-die-size, 4.6em)));
    place-content: center;
    gap: 2.6%;
    padding: 0.65em 0.4em 0.95em;
  }

  generala-die {
    position: relative;
    width: auto;
    border-radius: var(--_die-radius);
    background: linear-gradient(150deg, #fff5, transparent 45%, #0001) var(--_die);
    /* Its faces take this background and carry it through the air, so none is painted here. */
    background-clip: text !important;
  }

  .new-best span {
    padding: 0.35em 1em;
    border: 0.2em double var(--_accent);
    border-radius: var(--_radius);
    font-weight: 700;
    animation: burst 0.6s 0.3s cubic-bezier(0.2, 1.5, 0.4, 1) backwards;
  }

  .cup-area {
    grid-area: cup;
    position: relative;
    cursor: pointer;
  }

  .cup {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    max-height: 15em;
    margin: auto;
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
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.5em;
    min-height: 3.1em;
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
    background: color-mix(in srgb, currentColor 20%, transparent);
    box-shadow: inset 0 0 0 2px;
  }

  .phase-instantWin .cup-area,
  .phase-finished .cup-area {
    visibility: hidden;
  }
`;
