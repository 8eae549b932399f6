import { css } from 'lit';

export const scorepadStyles = css`
  .board {
    grid-template: 'bar' min-content 'card' 1fr 'status' minmax(4.1em, auto) / minmax(0, 1fr);
    --_roomy-row: 2.5em;
    --_folded-row: 3.3em;
  }

  .status {
    font-size: 1em;
  }

  .status span:first-child {
    font: 700 1.3em/1.3 var(--_display-font);
  }

  .result,
  .result.instant {
    grid-area: status;
    margin-top: 0.5em;
  }

  .result.instant {
    padding-block: 0.8em;
  }

  .result:not([hidden]) ~ .status {
    visibility: hidden;
  }

  .board:has(.result:not([hidden])) {
    --_folded-row: 2.2em;
  }

  .body .choice {
    min-width: 3.2em;
    padding: 0.3em 0.6em;
  }

  .choice span {
    font-weight: 400;
  }

  @container (min-width: 34em) {
    .sideways .board {
      grid-template: 'bar card' min-content 'status card' 1fr / minmax(0, 1fr) minmax(21em, 56%);
      column-gap: 0.6em;
      padding-top: 0.5em;
      --_folded-row: 2.5em;
    }

    .sideways .result {
      margin: 0;
      padding: 0.4em;
      font-size: 0.87em;
    }

    .sideways .headline {
      font-size: 1.7em;
    }

    .sideways .who {
      font-size: 1.2em;
    }

    .sideways .ranking {
      grid-template-columns: repeat(auto-fit, minmax(7.5em, 1fr));
      column-gap: 0.6em;
      line-height: 1.25;
    }

    .sideways .result .button {
      min-height: 40px;
      padding-inline: 0.6em;
    }
  }

  /* The sheet alone, in black on white. */
  @media print {
    .frame {
      --generala-paper: #fff;
      --generala-ink: #000;
      --generala-accent: #ddd;
      border: 0;
      color: #000;
      background: none;
      box-shadow: none;
    }

    .frame .board {
      display: block;
      --_roomy-row: 2.2em;
    }

    .bar,
    .status,
    .buttons,
    .notice,
    .result::before,
    dialog[open] {
      display: none;
    }

    generala-scorecard,
    .result,
    .result.instant {
      border: 1px solid;
      color: #000;
      background: none;
      box-shadow: none;
      break-inside: avoid;
    }
  }
`;
