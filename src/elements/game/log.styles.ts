import { css } from 'lit';

export const logStyles = css`
  .entry {
    padding-bottom: 0.5em;
    border-bottom: 1px solid var(--_line);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 6.5em));
    gap: 0.6em;
    margin: 0.3em 0 0;
    padding: 0;
    list-style: none;
  }

  li small {
    display: block;
  }
`;
