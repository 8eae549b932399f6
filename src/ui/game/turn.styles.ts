import { css } from 'lit';

/** The cup, the dice and the controls of a turn. Where they go is in the layout's styles. */
export const turnStyles = css`
  .run {
    white-space: nowrap;
  }

  .status strong {
    font: italic 700 1.45em/1.15 var(--_display-font);
    animation: stamp 0.3s ease-out;
  }

  .thinking span {
    animation: pulse 0.8s infinite alternate ease-in-out;
  }

  /* The dice cross it. */
  .rolling .status {
    opacity: 0;
  }

  .rolling .captioned {
    opacity: 0.4;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.5);
    }
  }

  @keyframes pulse {
    to {
      opacity: 0.75;
    }
  }

  .tray {
    grid-area: tray;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, var(--generala-die-size, 4.6em)));
    place-content: center;
    gap: 2.6%;
    padding: 0.55em 0.4em 0.95em;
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

  .cup,
  .cup-shadow {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    max-height: 15em;
    margin: auto;
    overflow: visible;
    pointer-events: none;
  }

  .cup {
    z-index: 2;
  }

  .cup-shadow {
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
    min-height: 2.9em;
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

  .tool.captioned {
    width: auto;
    min-width: 3.1em;
    height: 3.1em;
    padding-inline: 0.25em;
  }

  .captioned span {
    display: grid;
    justify-items: center;
    font-size: 0.73em;
    line-height: 1.2;
    white-space: nowrap;
  }

  .captioned .icon {
    font-size: 1.37em;
  }

  .phase-instantWin .cup-area,
  .phase-finished .cup-area {
    visibility: hidden;
  }
`;
