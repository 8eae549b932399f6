import { css } from 'lit';

export const dieStyles = css`
  :host {
    display: inline-block;
    /* A die's outer width. In a game the default follows the space there is. */
    width: var(--generala-die-size, 56px);
    vertical-align: middle;
  }

  .root {
    position: relative;
  }

  .marks {
    position: absolute;
    width: 100cqw;
    height: 100cqw;
    border-radius: var(--_die-radius);
  }

  .five-alike {
    box-shadow: 0 0 1.2em 0.3em var(--_accent);
  }

  .hinted::after {
    content: '';
    position: absolute;
    inset: calc(100% + 0.45em) 15% auto;
    border-top: 0.25em dotted;
  }

  button {
    position: relative;
    display: block;
    width: 100cqw;
    height: 100cqw;
    border-radius: var(--_die-radius);
    transition: transform 0.15s ease-out;
    background: linear-gradient(150deg, #fff5, transparent 45%, #0001) var(--_die);
  }

  /* Two tones, because a die alone may lie on any colour. */
  button:focus-visible {
    outline: 2px solid var(--_die);
    outline-offset: 6px;
    box-shadow: 0 0 0 6px var(--_pip);
  }

  .body,
  .cube,
  .faces,
  .face {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .body {
    perspective: 600cqw;
    pointer-events: none;
  }

  /* What inherits from the turning cube is restyled in every frame. The box of faces takes that for all six. */
  .cube,
  .faces {
    transform-style: preserve-3d;
    transform-origin: 50% 50% -50cqw;
  }

  .face {
    box-shadow:
      inset 0 -6cqw 5cqw color-mix(in srgb, var(--_die), #321 24%),
      inset 0 0 0 1px #0002;
    fill: none;
    stroke: var(--_pip);
    stroke-width: 17.5;
    stroke-linecap: round;
    -webkit-backface-visibility: hidden;
    backface-visibility: hidden;
    transform-origin: 50% 50% -50cqw;
  }

  /* The inside of a turning cube, which shows where its rounded faces leave a gap. */
  .turning::before {
    content: '';
    position: absolute;
    inset: 3%;
    border-radius: 26%;
    background: color-mix(in srgb, var(--_die), #321 22%);
  }

  .face + .face {
    box-shadow: inset 0 0 16cqw color-mix(in srgb, var(--_die), #321 40%);
  }

  /* A background that the page gives the part reaches the faces, and is painted only there. */
  :host(.generala-inner) :is(.fit, .root, button),
  .body,
  .cube,
  .faces,
  .face {
    background-color: inherit;
    background-image: inherit;
  }

  .fit,
  .root,
  button,
  .body,
  .cube,
  .faces {
    background-clip: text !important;
  }

  /* Unseen on the die's own colour. It keeps the pips legible when an extension darkens the face behind them. */
  .halo {
    stroke: var(--_die);
    stroke-width: 21;
  }

  .face:nth-child(2) {
    transform: rotateX(90deg);
  }

  .face:nth-child(3) {
    transform: rotateY(90deg);
  }

  .face:nth-child(4) {
    transform: rotateY(-90deg);
  }

  .face:nth-child(5) {
    transform: rotateX(-90deg);
  }

  .face:nth-child(6) {
    transform: rotateY(180deg);
  }

  .shadow {
    position: absolute;
    inset: 12% 2% -9%;
    border-radius: inherit;
    background: var(--_shadow);
    filter: blur(5cqw);
    pointer-events: none;
  }

  .unrolled .face {
    stroke-width: 3;
    stroke-linejoin: round;
    stroke-opacity: 0.3;
  }

  [aria-pressed='true'] {
    transform: translateY(-12%);
  }

  [aria-pressed='true'] .face:first-child {
    box-shadow:
      inset 0 -6cqw 5cqw color-mix(in srgb, var(--_die), #321 24%),
      0 0 0 3px var(--_accent);
  }

  .icon {
    position: absolute;
    bottom: -19cqw;
    left: 33cqw;
    width: 34cqw;
    height: 34cqw;
    border-radius: 50%;
    color: var(--_accent-ink);
    background: var(--_accent);
    stroke-width: 3;
  }

  @media (forced-colors: active) {
    .face,
    .icon {
      border: 2px solid ButtonText;
      background: ButtonFace;
      stroke: ButtonText;
    }

    .halo,
    .shadow {
      display: none;
    }
  }
`;
