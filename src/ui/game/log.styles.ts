import { css } from 'lit';

export const logStyles = css`
  .side {
    padding: 0 0.6em;
    overflow: auto;
    border-radius: calc(var(--_radius) / 2.5);
    color: var(--_ink);
    background: var(--_paper);
    box-shadow: 0 0.2em 0.6em var(--_shadow);
    font-size: 0.87em;
    scrollbar-width: thin;
  }

  .log p {
    margin: 0.5em 0 0;
  }

  /* No heading, since no level would be right on every page. */
  .log .log-round {
    margin-top: 1.1em;
    font: 700 1.05em/1.3 var(--_display-font);
  }

  .log .entry {
    padding-bottom: 0.5em;
    border-bottom: 1px solid var(--_line);
  }

  .log ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.2em, 1fr));
    gap: 0.2em 0.5em;
    margin: 0.3em 0 0;
    padding: 0;
    list-style: none;
  }

  .log small {
    display: block;
  }
`;
