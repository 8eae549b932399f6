import { css } from 'lit';

/** The status line and the buttons. */
export const controlStyles = css`
  p,
  h2 {
    margin: 0;
  }

  .status {
    grid-area: status;
    display: grid;
    place-content: center;
    min-height: 3.7em;
    font-size: 0.93em;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }

  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--_target);
    height: var(--_target);
    border-radius: calc(var(--_radius) * 0.7);
  }

  .tool:focus-visible {
    outline-offset: -3px;
  }

  .tool:disabled {
    opacity: 0.4;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    margin-top: 0.5em;
  }

  .button {
    min-width: 2.8em;
    min-height: 2.8em;
    padding: 0 1em;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: calc(var(--_radius) * 0.7);
    font-weight: 600;
  }

  .primary {
    border-color: transparent;
    color: var(--_accent-ink);
    background: var(--_accent);
    box-shadow:
      inset 0 1px #fff6,
      0 0.2em color-mix(in srgb, var(--_accent), #000 35%);
  }

  .primary:active {
    transform: translateY(0.15em);
    box-shadow: none;
  }

  @media (hover: hover) {
    .tool:hover,
    .button:hover {
      background-image: linear-gradient(#8882 0 0);
    }
  }

  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 1px solid;
    }
  }
`;
