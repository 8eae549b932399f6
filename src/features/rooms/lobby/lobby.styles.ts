import { css } from 'lit';

/** The panel of a room, and the bar's louder tones.  */
export const roomStyles = css`
  .banner.offline {
    color: var(--_accent-ink);
    background: var(--_accent);
    --_focus: var(--_accent-ink);
  }

  /* No theme may make this one quiet. */
  .banner.alarm {
    color: #fff;
    background: #a4161a;
    --_focus: #fff;
  }

  /* Beside a brand on a narrow table its words wrap, so that the bar does not. */
  .bar .banner:has(.button[part~='button-back-to-room']) {
    flex: 100 1 4.5em;
    max-width: max-content;
  }

  .bar .button[part~='button-back-to-room'] {
    line-height: 1;
  }

  .turn-days {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    margin: 0.7em 0 0;
    padding: 0;
    border: 0;
  }

  .turn-days legend {
    margin-bottom: 0.2em;
    padding: 0;
    font-weight: 600;
  }

  .turn-days label {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-height: var(--_target);
    padding-inline: 0.15em;
    font-size: 0.93em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2.5);
    cursor: pointer;
  }

  .turn-days input {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    margin: 0;
    accent-color: var(--_pen);
  }

  .lobby {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    min-height: 100%;
  }

  .link {
    width: 100%;
    height: 1.9em;
    border-color: var(--_line);
    color: var(--_soft-ink);
    text-overflow: ellipsis;
  }

  .lobby h3 {
    margin-top: 0.7em;
  }

  .members,
  .differences {
    margin: 0;
    padding: 0;
  }

  .differences {
    padding-inline-start: 1.2em;
  }

  .members li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.75em;
    border-bottom: 1px solid var(--_line);
  }

  .members li::before {
    content: '';
    flex: none;
    width: 0.6em;
    height: 0.6em;
    border: 1px solid var(--_pen);
    border-radius: 50%;
    background: var(--_pen);
  }

  .members .away::before {
    background: none;
  }

  .members .renaming {
    flex-wrap: wrap;
    align-items: end;
    padding-block: 0.3em 0.5em;
  }

  .members .renaming::before {
    content: none;
  }

  .members span {
    flex: 1;
  }

  .body .room-rules {
    margin-top: 0.2em;
  }

  /* Start stays where it is as people come and go. */
  .footer {
    position: sticky;
    bottom: -1em;
    margin: 0.6em -0.9em -1em;
    padding: 0.2em 0.9em 0.8em;
    border-top: 1px solid var(--_line);
    background: var(--_paper);
    backdrop-filter: blur(1em);
    line-height: 1.15;
    text-align: center;
  }

  .body .footer .buttons {
    margin-top: 0.3em;
  }

  .body .footer :has([part~='button-my-games']) .button {
    min-width: 0;
    padding-inline: 0.6em;
  }

  /* A wide table may be a low one, as on a phone held sideways. */
  @container (min-width: 28em) {
    .footer {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      column-gap: 0.8em;
      padding-bottom: 0.5em;
      text-align: start;
    }

    .body .footer p:first-child {
      flex: 1 1 10em;
      margin-top: 0.3em;
    }
  }

  .footer :disabled {
    opacity: 0.5;
  }

  .body:has(.footer) {
    scroll-padding-bottom: 6em;
  }

  .result .buttons:has([part~='button-leave']) .button {
    padding-inline: 0.7em;
  }
`;
