import { css } from 'lit';
import { spreadStyles } from '../../ui/views/spread.styles.js';

/** The ending. Its buttons keep to the foot, and on a table what arrives late takes its room from the spread. */
export const endingStyles = css`
  ${spreadStyles}

  .root .result.ending {
    display: flex;
    flex-direction: column;
    padding: var(--_padding);
    --_padding: 0.65em 0.7em 0.6em;
    --_upright: 'score' 'notes' 'so-far' 1fr 'next' / minmax(0, 1fr);
  }

  .summary {
    display: grid;
    flex: 1;
    grid-template: var(--_upright);
    column-gap: 1.2em;
  }

  .score {
    grid-area: score;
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
    grid-area: notes;
    margin-block: 0.5em 0.3em;
    font-size: 0.87em;
    line-height: 1.2;
    text-wrap: balance;
  }

  /* Room for what the server has yet to say. */
  .ranked .notes {
    min-height: 2.4em;
  }

  .so-far {
    grid-area: so-far;
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    padding-top: 0.4em;
    border-top: 1px solid var(--_line);
  }

  .streaks dd {
    font: 700 1.45em/1.15 var(--_display-font);
  }

  .spreads {
    container-type: size;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 0.3em;
    min-height: 3.5em;
  }

  .spreads .spread {
    flex: 1;
    max-height: 13em;
  }

  /* The day's comes first. The player's own is in the calendar too. */
  @container (height < 8.5em) {
    .spread + .spread {
      display: none;
    }
  }

  .next {
    grid-area: next;
    display: grid;
    margin-top: 0.45em;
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
    flex: 2 1 4em;
    min-width: min-content;
    padding-inline: 0.3em;
    overflow-wrap: normal;
  }

  .ranked .leading {
    row-gap: 0.4em;
    font-size: 0.9em;
  }

  .leading .primary {
    flex-grow: 4;
  }

  .others {
    justify-content: space-around;
    column-gap: 0;
    margin-bottom: -0.35em;
  }

  .others .button {
    flex: 1 1 min-content;
    max-width: max-content;
    min-height: var(--_target);
    padding-inline: 0.3em;
    border: 0;
    font-size: 0.83em;
    line-height: 1.15;
    overflow-wrap: normal;
    text-decoration: underline color-mix(in srgb, currentColor 40%, transparent);
    text-underline-offset: 0.15em;
  }

  .others:has(> :nth-child(5)) .button {
    flex-basis: 30%;
    max-width: none;
  }

  /* The game has only just ended, so its last box is seen first. */
  .root .result.ending.fresh {
    animation: arrive 0.35s 0.6s ease-out backwards;
  }

  .fresh .own dd {
    animation: burst 0.5s 0.8s cubic-bezier(0.2, 1.5, 0.4, 1) backwards;
  }

  /* In a page's own layout the card stays in sight, and needs no button. */
  .part .ending [part~='button-sheet'] {
    display: none;
  }

  @container (min-width: 34em) {
    .part .summary {
      grid-template: 'score so-far' 'notes so-far' 1fr 'next so-far' / 1fr 1fr;
    }

    .part .so-far {
      padding: 0.2em 0 0 1.2em;
      border-top: 0;
      border-inline-start: 1px solid var(--_line);
    }
  }

  /* On the default table the figures take the card's place and the buttons the dice's, so none comes under a finger. */
  .root .board .result.ending {
    grid-area: 2 / 1 / -1 / -1;
    align-self: stretch;
  }

  .board:has(.ending) > :is(.status, .tray),
  .board:has(.ending) > generala-scorecard {
    visibility: hidden;
  }

  .board:has(.ending) > .status {
    contain: size;
  }

  .frame:not(.still) .board:has(.fresh) > generala-scorecard {
    transition: visibility 0s 0.95s;
  }

  /*
   * A table whose card does not fold is taller than the phone, so the buttons come before the figures. Only the guard
   * against a late press then keeps them from a tap that was meant for the card.
   */
  @container (width < 19.9em) {
    .board .summary {
      grid-template: 'score' 'notes' 'next' 'so-far' 1fr / minmax(0, 1fr);
    }

    .board .next {
      margin-bottom: 0.6em;
    }
  }

  /* Sideways only the figures are on paper, and the bar shows through beside them. */
  @container (min-width: 34em) {
    .root .board .result.ending {
      grid-row-start: 1;
      padding: 0;
      color: inherit;
      background: none;
      box-shadow: none;
      pointer-events: none;
      --_focus: inherit;
    }

    .board .summary {
      grid-template:
        '. score' var(--_target) 'notes score' auto 'notes so-far' 1fr 'next so-far' auto
        / minmax(0, 1fr) calc(max(21em, 52%) - 0.6em);
      column-gap: 0.6em;
    }

    .board .summary::before {
      content: '';
      grid-area: score / score / so-far;
      border-radius: calc(var(--_radius) / 2.5);
      background: var(--_paper);
      box-shadow: inset 0 0.25em var(--_accent);
    }

    .board .ending :is(.score, .so-far) {
      margin: 0.4em 0.7em 0;
      color: var(--_ink);
      font-size: 0.9em;
    }

    .board .ending .so-far {
      margin-bottom: 0.3em;
    }

    /* From the start, or it would move when the ending changes the rows' heights. */
    .bar:has([part='banner']) {
      align-self: start;
    }

    .board .notes {
      align-self: center;
    }

    .board .ending :is(.summary > *, slot) {
      pointer-events: auto;
    }
  }

  /* A wide table has room for it beside the card. */
  @media (min-height: 31.25em) {
    @container (min-width: 40em) {
      .root .board .result.ending {
        grid-area: 2 / 1 / -1;
        padding: var(--_padding);
        color: var(--_ink);
        background: var(--_paper);
        box-shadow: inset 0 0.25em var(--_accent);
        --_focus: var(--_ink);
      }

      .board .summary {
        grid-template: var(--_upright);
      }

      .board .summary::before,
      .ending [part~='button-sheet'] {
        display: none;
      }

      .board .ending :is(.score, .so-far) {
        margin-inline: 0;
        font-size: 1em;
      }

      .board:has(.ending) > generala-scorecard {
        visibility: inherit;
      }
    }
  }

  @media (forced-colors: active) {
    .marks i {
      forced-color-adjust: none;
    }
  }
`;
