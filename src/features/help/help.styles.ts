import { css } from 'lit';

export const helpStyles = css`
  @container (min-width: 44em) {
    .help {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 2em;
    }
  }

  .strips {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }

  td .strip {
    width: min(6em, 27cqw);
    max-width: none;
  }

  .legend {
    display: flex;
    gap: 0.6em;
  }

  kbd {
    display: inline-block;
    min-width: 2.8em;
    margin-inline-end: 0.3em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 4);
    font: inherit;
    text-align: center;
  }
`;
