import { css } from 'lit';

/** The baize, the buttons and the result, for the game and the pad. */
export const frameStyles = css`
  /*
   * It fills a height that the page gives it, though not the whole of a long column that merely stretches it.
   * A grid would lay the frame out at two heights, and Chromium restyles a container's content at each.
   */
  .root {
    display: flex;
    flex-direction: column;
    min-height: min(100%, max(100vh, 60em));
    max-width: var(--_max-width);
    margin-inline: auto;
  }

  :host(:fullscreen) {
    overflow: auto;
  }

  :host(:fullscreen) .root {
    max-width: none;
  }

  /* A container of its own, so that the layout's breaks follow the size of the text. */
  .frame {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    container-type: inline-size;
    isolation: isolate;
    overflow: hidden;
    overflow: clip;
    border: 0.27em solid var(--_rim);
    border-radius: var(--_radius);
    outline: 0;
    color: var(--_table-ink);
    background:
      repeating-conic-gradient(var(--_weave) 0 25%, transparent 0 50%) 0 0 / 3px 3px,
      radial-gradient(
          farthest-corner at 40% 65%,
          transparent 25%,
          color-mix(in srgb, var(--_vignette) 55%, transparent)
        )
        var(--_table);
    box-shadow: inset 0 0 0.7em var(--_vignette);
    touch-action: manipulation;
    overflow-wrap: anywhere;
    --_focus: var(--_table-ink);
  }

  p,
  h2,
  h3 {
    margin: 0;
  }

  .board {
    display: grid;
    flex: 1;
    padding: 0 0.55em 0.6em;
    position: relative;
  }

  .bar {
    grid-area: bar;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }

  ::slotted([slot='brand']) {
    max-width: 100%;
    margin-inline: 0.3em;
  }

  ::slotted([slot='result']) {
    margin-top: 0.4em;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
  }

  .tools .tool {
    width: clamp(2.1em, 9.4cqw, 2.7em);
  }

  .round {
    flex: 1 0 4em;
    padding: 0.3em 0 0.2em 0.3em;
    font: 600 clamp(0.87em, 4.6cqw, 1em) / 1.1 var(--_display-font);
  }

  generala-scorecard {
    grid-area: card;
    border-radius: calc(var(--_radius) / 2.5);
    background: var(--_paper);
    box-shadow: 0 0.2em 0.6em var(--_shadow);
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

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.8em;
    padding: 0 0.9em 0.7em;
    font-size: 0.87em;
    text-align: center;
    text-wrap: balance;
  }

  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.7em;
    height: 2.7em;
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
    translate: 0 0.15em;
    box-shadow: none;
  }

  @media (hover: hover) {
    .tool:hover,
    .button:hover {
      background-image: linear-gradient(#8882 0 0);
    }
  }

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

  .ranking {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    gap: 0 1.2em;
    margin: 0.4em 0;
    padding: 0;
    list-style: none;
    text-align: start;
  }

  .ranking li {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    border-bottom: 1px dotted;
  }

  .who {
    font: 700 1.45em/1.3 var(--_display-font);
  }

  /* The Generala servida: a golden band, behind which the rays of a sun turn and come to rest. */
  .result.instant {
    position: relative;
    grid-area: card;
    align-self: center;
    margin-inline: -0.55em;
    padding: 2em 0.8em;
    overflow: hidden;
    border-block: 0.3em double;
    border-radius: 0;
    color: var(--_accent-ink);
    background: var(--_accent);
    box-shadow: 0 0 3em 1em var(--_shadow);
    animation: burst 0.7s 0.55s cubic-bezier(0.2, 1.5, 0.4, 1) backwards;
    --_focus: var(--_accent-ink);
  }

  /* A person's win is the same sun, on the result's own card. */
  .result.won {
    position: relative;
    overflow: hidden;
    color: var(--_accent-ink);
    background: var(--_accent);
    --_focus: var(--_accent-ink);
  }

  :is(.instant, .won, .grand)::before {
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
    font: italic 700 min(2.9em, 13cqw) / 1 var(--_display-font);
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
      scale: 0.85;
    }
  }

  @keyframes burst {
    from {
      scale: 0;
      rotate: -12deg;
    }
  }

  @keyframes rays {
    from {
      rotate: -75deg;
    }
  }

  @media (forced-colors: active) {
    .result,
    generala-scorecard,
    [aria-pressed='true'] {
      border: 1px solid;
    }
  }
`;
