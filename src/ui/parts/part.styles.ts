import { css } from 'lit';

/** Off the baize, text has the page's colour, and its font unless the theme sets one. */
export const partStyles = css`
  .root {
    font: inherit;
    text-align: inherit;
    --_table-ink: currentColor;
    --_shadow: #0005;
  }

  .root,
  .part {
    height: 100%;
  }

  .root > .part {
    font: inherit;
    font-family: var(--generala-font);
    font-size: var(--generala-font-size);
    outline: 0;
  }

  .status {
    display: block;
    min-height: 0;
    font-size: 1em;
    line-height: inherit;
    text-align: inherit;
  }

  .status span {
    display: inline-block;
  }

  .result {
    min-height: 100%;
  }

  .part .result.instant {
    margin-inline: 0;
  }
`;

/** Room for three lines, so that a longer message moves nothing under the player's finger. */
export const statusPartStyles = css`
  :host {
    min-height: 4em;
  }
`;

export const buttonPartStyles = css`
  :host {
    display: inline-block;
    margin-block: 0.2em;
    vertical-align: middle;
  }

  .root {
    container-type: normal;
  }

  .button {
    width: 100%;
    height: 100%;
  }

  .roll {
    margin: 0;
    padding: 0 1em;
  }

  .button:disabled {
    opacity: 0.5;
  }

  .button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px;
  }
`;

export const logPartStyles = css`
  :host {
    max-height: 24em;
  }

  .fit,
  .root,
  .part,
  .side {
    height: 100%;
    max-height: inherit;
  }

  .side {
    padding-bottom: 0.5em;
  }
`;
