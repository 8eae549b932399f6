import { css } from 'lit';

export const standingsStyles = css`
  .sheet {
    margin-top: 0.8em;
    overflow-x: auto;
  }

  .sheet :is(th, td) {
    height: 2.4em;
    padding: 0 0.3em;
    font-size: 0.87em;
    text-align: center;
  }

  .sheet td {
    border-inline-start: 1px solid var(--_line);
    color: var(--_pen);
  }

  .sheet tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    border-inline-start: 0;
    background: var(--_paper);
    font-weight: 400;
    text-align: start;
  }

  .sheet button {
    width: 100%;
    min-width: 2.6em;
    height: 2.9em;
  }
`;
