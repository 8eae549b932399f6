import { css } from 'lit';

/** Headings, notes and rows of small dice, in a panel or the log. */
export const paperStyles = css`
  h3 {
    margin: 1.1em 0 0;
    font: 700 1.05em/1.3 var(--_display-font);
  }

  small {
    color: var(--_soft-ink);
    font-size: 0.83em;
    font-weight: 400;
  }

  .strip {
    flex: none;
    max-width: 100%;
    height: 1.5em;
    vertical-align: middle;
  }

  .strip rect {
    fill: var(--_die);
    stroke: var(--_soft-ink);
    stroke-width: 5;
  }

  .strip path {
    stroke: var(--_pip);
    stroke-width: 19;
    stroke-linecap: round;
  }

  .held rect {
    fill: var(--_accent);
    stroke-width: 10;
  }

  .held path {
    stroke: var(--_accent-ink);
  }
`;
