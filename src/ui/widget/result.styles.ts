import { css } from 'lit';

/** The result, and the animations that a cheer shares with it. */
export const resultStyles = css`
  .result {
    z-index: 1;
    display: grid;
    align-content: center;
    padding: 0.3em 0.6em 0.6em;
    border-radius: calc(var(--_radius) / 2.5);
    outline: 0;
    text-align: center;
    color: var(--_ink);
    background: var(--_paper);
    box-shadow:
      inset 0 0.25em var(--_accent),
      0 0.2em 0.6em var(--_shadow);
    animation: arrive 0.35s ease-out;
    --_focus: var(--_ink);
  }

  .who {
    font: 700 1.45em/1.3 var(--_display-font);
    animation: burst 0.5s 0.2s cubic-bezier(0.2, 1.5, 0.4, 1) backwards;
  }

  .who .portrait {
    margin-block: -0.5em -0.35em;
  }

  /* Three must fit one row of a phone. */
  .result .buttons:has(> :nth-child(3)) .button {
    min-height: 3.1em;
    padding-inline: 0.4em;
    font-size: 0.88em;
  }

  /* The Generala servida: a golden band, behind which the rays of a sun turn and come to rest. */
  .result.instant {
    position: relative;
    grid-area: card;
    align-self: center;
    margin-inline: -0.45em;
    padding: 1em 0.8em;
    overflow: hidden;
    border-block: 0.3em double;
    border-radius: 0;
    color: var(--_accent-ink);
    background: var(--_accent);
    box-shadow: 0 0 3em 1em var(--_shadow);
    animation: burst 0.7s 0.2s cubic-bezier(0.2, 1.5, 0.4, 1) backwards;
    --_focus: var(--_accent-ink);
  }

  /* A person's win, or a card filled alone, is the same sun, on the result's own card. */
  .result.won {
    position: relative;
    overflow: hidden;
    color: var(--_accent-ink);
    background: var(--_accent);
    --_focus: var(--_accent-ink);
  }

  :is(.instant, .won, .rolled, .grand)::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: calc(50% - 30em);
    background:
      radial-gradient(var(--_accent) 8%, transparent 45%),
      repeating-conic-gradient(#fff5 0 6deg, transparent 0 15deg);
    animation: rays 4.5s ease-out;
  }

  .headline {
    margin-bottom: 0.2em;
    font: italic 700 min(2.6em, 12cqw) / 1 var(--_display-font);
  }

  :is(.instant, .won) .primary {
    color: var(--_accent);
    background: var(--_accent-ink);
    box-shadow: none;
  }

  .still *,
  .still ::before {
    animation: none !important;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.85);
    }
  }

  @keyframes burst {
    from {
      transform: scale(0) rotate(-12deg);
    }
  }

  @keyframes rays {
    from {
      transform: rotate(-75deg);
    }
  }

  @media (forced-colors: active) {
    .result {
      border: 1px solid;
    }
  }
`;
