import { css } from 'lit';

export const rankingStyles = css`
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
`;
