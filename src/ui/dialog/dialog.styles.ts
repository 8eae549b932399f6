import { css } from 'lit';

/** The dialog, and what every panel in it uses. */
export const dialogStyles = css`
  .dialog-area {
    position: absolute;
    z-index: 4;
    inset: 0.3em;
    display: flex;
    pointer-events: none;
  }

  /* It is never taller than the window, and stays in view on a table that is. */
  dialog[open] {
    position: sticky;
    inset: 0.3em auto;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    max-height: min(100%, 100svh - 0.6em);
    scroll-margin: 0.3em;
    pointer-events: auto;
    margin: auto;
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2.5);
    color: var(--_ink);
    background: var(--_paper);
    /* For a paper that is see-through. */
    backdrop-filter: blur(1em);
    box-shadow:
      0 0.4em 1.5em var(--_shadow),
      0 0 0 100em var(--_shadow);
    --_focus: var(--_ink);
  }

  dialog.form {
    max-width: 42em;
  }

  dialog.small {
    max-width: 23em;
    height: fit-content;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 0.1em 0 0.9em;
    border-bottom: 2px solid var(--_accent);
  }

  h2 {
    font: 700 1.25em/1.2 var(--_display-font);
  }

  .body {
    position: relative;
    flex: auto;
    container-type: inline-size;
    padding: 0.3em 0.9em 1em;
    overflow: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  .body > .panel {
    display: contents;
  }

  /* A round's turns stand side by side where there is room. */
  .body .log {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
    column-gap: 1em;
  }

  .body .log > p {
    grid-column: 1 / -1;
  }

  .body p {
    margin-top: 0.5em;
  }

  .body .buttons {
    margin-top: 0.9em;
  }

  .body .primary {
    min-width: 8em;
  }
`;
