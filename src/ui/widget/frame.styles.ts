import { css } from 'lit';

/** The baize, for the game and the pad. */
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

  .board {
    display: grid;
    flex: 1;
    padding: 0 0.45em 0.55em;
    position: relative;
  }

  ::slotted(a) {
    color: inherit;
  }

  ::slotted([slot='result']) {
    margin-top: 0.4em;
  }

  generala-scorecard {
    grid-area: card;
    border-radius: calc(var(--_radius) / 2.5);
    background: var(--_paper);
    box-shadow: 0 0.2em 0.6em var(--_shadow);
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

  @media (forced-colors: active) {
    generala-scorecard {
      border: 1px solid;
    }
  }
`;
