import { css } from 'lit';

/** Where the parts of a game go: upright, narrow, wide, and on a phone held sideways. */
export const layoutStyles = css`
  /* Height to spare goes to the rows that have no size: three shares of it to the card. */
  .board {
    grid-template:
      'bar bar' min-content 'card card' 'card card' 'card card' 'status status' 'tray tray' 'cup actions' min-content
      / min(3.4em, 14cqw) minmax(0, 1fr);
    --_roomy-row: 2.75em;
  }

  /* Room for the longest hint, so that none moves the dice. */
  .status {
    min-height: 4.5em;
  }

  .result {
    grid-area: tray / cup / actions / actions;
  }

  .phase-finished .tray {
    visibility: hidden;
  }

  /* The card gives way to a second row of buttons in the result. */
  .board:has(.result:not(.instant) .buttons > :nth-child(4)) {
    --_folded-row: 2.25em;
  }

  .side {
    display: none;
  }

  /* Up to where the card folds: its 19em and the board's padding. */
  @container (width < 19.9em) {
    .board {
      grid-template-columns: 0 minmax(0, 1fr);
      --_roomy-row: 2.3em;
    }

    .status {
      min-height: 5.9em;
    }

    .cup-area {
      display: none;
    }
  }

  @container (min-width: 34em) {
    .board {
      grid-template:
        'bar bar card' min-content 'status status card' 'tray tray card' 'cup actions card' min-content
        / 3em minmax(0, 1fr) minmax(21em, 52%);
      padding-block: 0.3em 0.4em;
      --_roomy-row: 2.48em;
    }

    generala-scorecard {
      margin-inline-start: 0.6em;
    }

    .board .result.instant {
      margin-inline: 0.6em 0;
      padding-block: 0.3em;
    }

    .status {
      min-height: 6em;
    }

    .phase-finished .status {
      min-height: 0;
    }
  }

  @media (min-height: 31.25em) {
    @container (min-width: 40em) {
      .board {
        grid-template:
          'bar bar' min-content 'status card' min-content 'cup card' minmax(9em, 1fr) 'tray card' min-content
          'actions card' min-content / minmax(0, 1fr) minmax(21.5em, 1fr);
        padding: 0.4em 1.2em 1.2em;
        --_roomy-row: 2.9em;
      }

      generala-scorecard {
        margin-inline-start: 1.2em;
      }

      .bar {
        margin-bottom: 0.4em;
      }

      .round {
        font-size: 1.3em;
      }

      .frame .status {
        min-height: 6em;
        font-size: 1.07em;
      }

      .tray {
        padding: 1.4em 0 2em;
      }

      .phase-finished .tray {
        visibility: inherit;
      }

      .result:not(.instant) {
        grid-area: cup;
        align-self: center;
        padding-block: 1em;
      }

      .board .result.instant {
        grid-area: status / status / cup / -1;
        padding-block: 2em;
        margin-inline: -1.2em;
      }
    }

    @container (min-width: 52em) {
      .board {
        grid-template:
          'bar bar bar' min-content 'status card log' min-content 'cup card log' minmax(9em, 1fr)
          'tray card log' min-content 'actions card log' min-content / minmax(0, 1fr) 19.5em 13em;
        --_roomy-row: 2.5em;
      }

      /* It scrolls, and so adds nothing to the height. */
      .side {
        grid-area: log;
        display: block;
        margin-inline-start: 0.8em;
        contain: size;
      }
    }
  }
`;
