import { css } from 'lit';

export const calendarStyles = css`
  .frame dialog:has(.calendar) {
    max-width: 32em;
    height: fit-content;
  }

  .calendar {
    max-width: 30em;
    margin-inline: auto;
    text-align: center;
  }

  .calendar .spread {
    height: 8em;
    margin-top: 1em;
  }

  .calendar .spread p {
    margin: 0;
    font-size: inherit;
  }

  .months {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .calendar h3 {
    margin: 0;
    font: 600 1.1em/1.2 var(--_display-font);
  }

  .calendar h3::first-letter {
    text-transform: uppercase;
  }

  .months .arrow {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--_target);
    height: var(--_target);
  }

  .months [aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }

  /* Always six weeks, so that turning the month moves no arrow. */
  .days {
    display: grid;
    grid-template: auto repeat(6, 1fr) / repeat(7, minmax(0, 1fr));
    gap: 0.2em;
  }

  .days small,
  .calendar p {
    color: var(--_soft-ink);
    font-size: 0.8em;
  }

  .day {
    position: relative;
    display: grid;
    grid-template-rows: 1.2em 1.3em;
    place-content: center;
    place-items: center;
    min-height: 3.2em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) / 3);
    color: var(--_soft-ink);
    font-size: 0.93em;
    white-space: nowrap;
  }

  .day span {
    font-size: 0.85em;
  }

  .day b {
    display: flex;
    color: var(--_pen);
    font: 700 1.05em/1 var(--_display-font);
  }

  button.day {
    border-color: color-mix(in srgb, var(--_ink) 30%, transparent);
    color: var(--_ink);
  }

  .day.played {
    background: color-mix(in srgb, var(--_accent) 26%, var(--_paper));
  }

  .day[aria-current] {
    border: 2px solid var(--_ink);
  }

  /* On a phone held sideways a day is one line, so that a month fits. */
  @media (max-height: 31.2em) {
    .frame dialog:has(.calendar) {
      max-width: 42em;
    }

    @container (min-width: 30em) {
      .calendar {
        max-width: none;
      }

      .day {
        display: flex;
        gap: 0.5em;
        min-height: 1.8em;
      }
    }
  }
`;
