import { css } from 'lit';

export const myGamesStyles = css`
  .body .my-games .button {
    min-width: 0;
    padding-inline: 0.6em;
  }

  .my-games ul {
    display: grid;
    gap: 0.45em;
    margin: 0.9em 0 0;
    padding: 0;
    list-style: none;
  }

  .body .my-games [role='status'] {
    position: sticky;
    bottom: -1em;
    padding-block: 0.7em;
    background: var(--_paper);
    text-align: center;
  }

  .body .my-games [role='status']:empty {
    padding: 0;
  }

  .my-games li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.2em 0.6em;
    width: 100%;
    padding: 0.55em 0.7em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2);
    text-align: start;
  }

  .my-games li .waits {
    border-color: var(--_accent);
    border-inline-start-width: 0.35em;
    background: var(--_tint);
  }

  .my-games strong {
    font: 700 1.1em/1.2 var(--_display-font);
  }

  .my-games .players {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    column-gap: 1em;
  }

  .my-games .players b {
    color: var(--_pen);
  }
`;
