import { css } from 'lit';
import { spreadStyles } from '../../ui/views/spread.styles.js';

/** The ending. Its buttons keep to the foot, and what arrives late takes its room from the spread. */
export const endingStyles = css`
  ${spreadStyles}

  .root .result.ending {
    display: flex;
    flex-direction: column;
    container: ending / inline-size;
    padding: 0.65em 0.7em 0.6em;
  }

  .summary {
    display: grid;
    flex: 1;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.45em 1.2em;
  }

  .ending :is(dl, dd) {
    margin: 0;
  }

  .ending dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .ending dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  .ending dt,
  .masthead span {
    color: var(--_soft-ink);
    font-size: 0.8em;
    line-height: 1.15;
  }

  .masthead {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.8em;
    padding-bottom: 0.2em;
    border-bottom: 0.2em double var(--_soft-ink);
    text-align: start;
  }

  .masthead strong {
    font: 700 1.2em/1.3 var(--_display-font);
  }

  .ending .totals {
    margin-top: 0.4em;
  }

  .totals dd {
    font: 700 2.9em/1.05 var(--_display-font);
  }

  .totals .own dd {
    color: var(--_pen);
    animation: burst 0.5s 0.8s cubic-bezier(0.2, 1.5, 0.4, 1) backwards;
  }

  .totals .expert {
    border-inline-start: 1px solid var(--_line);
  }

  .totals .expert dd {
    color: var(--_soft-ink);
    font-weight: 400;
  }

  .marks,
  .marks span {
    display: flex;
    justify-content: center;
    gap: 0.22em;
  }

  .marks {
    flex-wrap: wrap;
    column-gap: 0.7em;
    margin-top: 0.55em;
  }

  /* Full, half full or empty, so that they differ by more than colour. */
  .marks i {
    width: 1.15em;
    height: 1.15em;
    border: 1px solid color-mix(in srgb, var(--_ink) 35%, transparent);
    border-radius: 0.2em;
  }

  .marks .good {
    background: #3f9a5c;
  }

  .marks .fair {
    background: linear-gradient(transparent 45%, #eebb4d 0);
  }

  .notes {
    margin-top: 0.4em;
    font-size: 0.87em;
    line-height: 1.2;
    text-wrap: balance;
  }

  .so-far {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    padding-top: 0.4em;
    border-top: 1px solid var(--_line);
  }

  .streaks dd {
    font: 700 1.45em/1.15 var(--_display-font);
  }

  .ending .spread {
    flex: 1;
    max-height: 13em;
    margin-block: auto;
  }

  .next > p {
    min-height: 1.3em;
    font-size: 0.87em;
    font-weight: 600;
  }

  .leading,
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    margin-top: 0.35em;
  }

  .leading .button {
    flex: 2 1 5em;
    padding-inline: 0.3em;
  }

  .leading .primary {
    flex-grow: 4;
  }

  .others {
    justify-content: center;
    column-gap: 0;
    margin-bottom: -0.35em;
  }

  .others .button {
    flex: auto;
    min-height: var(--_target);
    padding-inline: 0.3em;
    border: 0;
    font-size: 0.83em;
    text-decoration: underline color-mix(in srgb, currentColor 40%, transparent);
    text-underline-offset: 0.25em;
  }

  /* Beside each other. On a table the card was at the end, so no button comes under the finger that filled it. */
  @container ending (min-width: 31em) {
    .summary {
      grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
      row-gap: 0;
    }

    .so-far {
      grid-area: 1 / 2 / 3;
      padding: 0.2em 0 0 1.2em;
      border-top: 0;
      border-inline-start: 1px solid var(--_line);
    }

    .totals dd {
      font-size: 2.3em;
    }
  }

  /* On the default table it covers the dice and the card, once the last box has been seen. */
  .root .board .result.ending {
    grid-area: 2 / 1 / -1 / -1;
    align-self: stretch;
    animation: arrive 0.35s 0.6s ease-out backwards;
  }

  .board:has(.ending) > :is(.status, .tray) {
    visibility: hidden;
  }

  .board:has(.ending) > .status {
    contain: size;
  }

  .board:has(.ending) > generala-scorecard {
    visibility: hidden;
    transition: visibility 0s 0.95s;
  }

  .still .board:has(.ending) > generala-scorecard {
    transition: none;
  }

  /* Where the card stays in sight it needs no button. */
  .part .ending [part~='button-sheet'] {
    display: none;
  }

  @media (min-height: 31.25em) {
    @container (min-width: 40em) {
      .root .board .result.ending {
        grid-column: 1;
      }

      .board:has(.ending) > generala-scorecard {
        visibility: inherit;
      }

      .ending [part~='button-sheet'] {
        display: none;
      }
    }
  }

  @media (forced-colors: active) {
    .marks i {
      forced-color-adjust: none;
    }
  }
`;
