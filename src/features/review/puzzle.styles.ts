import { css } from 'lit';

export const puzzleStyles = css`
  .report .puzzle-task {
    margin: 0;
    outline: 0;
    text-align: center;
  }

  .report .puzzle-task b {
    display: block;
  }

  .report .puzzle-dice {
    display: flex;
    justify-content: center;
    max-width: 20em;
    margin: 0.6em auto 0;
  }

  .report .puzzle-dice button {
    flex: 1;
    min-width: 0;
    border-radius: 20%;
    transition: translate 0.12s;
  }

  .report .puzzle-dice [aria-pressed='true'] {
    translate: 0 -0.25em;
  }

  .report .puzzle-dice .strip {
    display: block;
    width: 100%;
    height: auto;
  }

  .report .puzzle-roll {
    display: block;
    width: 100%;
    margin-top: 0.5em;
  }

  .report .puzzle-boxes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4em, 1fr));
    gap: 0.35em;
    margin-top: 0.8em;
  }

  .report .puzzle-boxes .button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
    padding: 0 0.5em;
    scroll-margin-bottom: 6em;
    font-size: 0.9em;
    font-weight: 400;
    text-align: start;
  }

  .report .puzzle-boxes b {
    color: var(--_pen);
    font: italic 700 1.15em var(--_display-font);
  }

  /* It stays in sight on a low screen, wherever the answer was pressed. */
  .report .answered {
    position: sticky;
    bottom: -1em;
  }

  .report .verdict {
    display: grid;
    place-content: center;
    min-height: 3.6em;
    padding: 0.4em 0.7em;
    border-radius: calc(var(--_radius) / 2.5);
    background: var(--_tint);
    text-align: center;
  }

  .report .verdict.right {
    color: var(--_accent-ink);
    background: var(--_accent);
    font-weight: 600;
  }
`;
