import { css } from 'lit';

export const scorepadStyles = css`
  .board {
    grid-template: 'bar' 'card' 'status' minmax(7.6em, auto) / minmax(0, 1fr);
    --_roomy-row: 2.2em;
  }

  .status {
    font-size: 1.1em;
  }

  .status span:first-child {
    font: 700 1.25em/1.4 var(--_display-font);
  }

  .result {
    grid-area: status;
    margin-top: 0.5em;
  }

  .result:not([hidden], .instant) ~ .status {
    visibility: hidden;
  }

  .body .choice {
    min-width: 3.2em;
    padding: 0.3em 0.6em;
  }

  .choice span {
    font-weight: 400;
  }
`;
