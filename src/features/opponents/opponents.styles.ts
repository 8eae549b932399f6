import { css } from 'lit';

export const opponentsStyles = css`
  .opponents {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.5em;
    min-height: 100%;
    padding-top: 0.5em;
  }

  .button.opponent {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.4em 0.7em;
    border-color: var(--_line);
    font-weight: 400;
    line-height: 1.2;
    text-align: start;
  }

  .opponent[aria-current='true'] {
    border-color: var(--_ink);
    background-color: var(--_tint);
    box-shadow: inset 0 0 0 1px var(--_ink);
  }

  .opponent .portrait {
    flex: none;
    margin: 0;
    font-size: clamp(2.6em, 8cqw, 4.5em);
    stroke-width: 0.8;
  }

  .opponent > span {
    display: grid;
    gap: 0.15em;
  }

  .opponent b {
    font: 700 1.25em var(--_display-font);
  }

  @container (min-width: 32em) {
    .opponents {
      grid-template-columns: 1fr 1fr;
    }
  }
`;
