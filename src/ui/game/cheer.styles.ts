import { css } from 'lit';

/** What is said over the table for a while. */
export const cheerStyles = css`
  .cheer,
  .toast {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
    border-radius: calc(var(--_radius) * 0.7);
    box-shadow: 0 0.2em 0.8em var(--_shadow);
    text-align: center;
    pointer-events: none;
    animation: arrive 0.25s ease-out;
  }

  .toast {
    grid-area: bar;
    margin: 0.1em auto auto 0;
    max-width: calc(100% - 3.3em);
    padding: 0.25em 0.5em;
    color: var(--_paper);
    background: var(--_ink);
    font-size: 0.83em;
    line-height: 1.15;
  }

  .cheer {
    grid-area: status;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.7em;
    padding: 0.5em 1.1em;
    color: var(--_accent-ink);
    background: var(--_accent);
    font-weight: 600;
    animation: burst 0.4s cubic-bezier(0.2, 1.5, 0.4, 1);
  }

  .cheer .headline {
    margin: 0;
    font-size: 1.45em;
  }

  .cheer:is(.rolled, .grand) {
    display: grid;
    width: auto;
    overflow: hidden;
    border-block: 0.3em double;
    border-radius: 0;
    box-shadow: 0 0 2em 0.5em var(--_shadow);
    animation-duration: 0.6s;
  }

  .cheer.rolled {
    padding: 0.35em 0.2em;
  }

  .rolled .headline {
    font-size: min(2em, 8cqw);
  }

  .cheer.grand {
    grid-area: card;
    padding: 1.5em 0.8em;
  }

  .grand .headline {
    font-size: min(2.6em, 11cqw);
  }

  /* It takes the status line's place. */
  .has-cheer .status > * {
    visibility: hidden;
  }
`;
