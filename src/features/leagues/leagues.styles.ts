import { css } from 'lit';

/** The board shares their shadow root, so every rule starts at `.league`. */
export const leagueStyles = css`
  .league {
    overflow-wrap: anywhere;
  }

  .league[aria-busy='true'] .primary {
    opacity: 0.6;
    cursor: progress;
  }

  .report.league .lead {
    margin: 0.3em 0 0;
    font-size: 1.35em;
    line-height: 1.25;
  }

  /* A pile of accents stays within its own line. */
  .league :is(.lead, th, li span) {
    overflow: clip;
  }

  .league label {
    display: grid;
    gap: 0.2em;
    margin-top: 0.6em;
    font-weight: 600;
  }

  .league :is(input, select) {
    width: 100%;
    height: var(--_target);
    font-weight: 400;
    text-overflow: ellipsis;
  }

  .league select {
    margin-top: 0.4em;
    color: var(--_pen);
    font: italic 700 max(1.15em, 16px) var(--_display-font);
  }

  .league [data-focus][tabindex] {
    outline: none;
  }

  .league .top .buttons {
    margin-top: 0.5em;
    gap: 0.4em;
  }

  .report.league .top .button {
    flex: 1 1 auto;
    min-width: 0;
    padding-inline: 0.35em;
    overflow-wrap: normal;
  }

  /* A wide table may be a low one, as on a phone held sideways. */
  @container (min-width: 30em) {
    .league .top {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.8em;
    }

    .report.league .top .button {
      padding-inline: 1em;
    }
  }

  .league .buttons.apart {
    padding-top: 0.9em;
    border-top: 1px solid var(--_line);
  }

  .league .winner {
    display: flex;
    gap: 0.4em;
  }

  .league .winner .icon {
    flex: none;
    color: var(--_pen);
  }

  .report.league tr > :nth-child(2) {
    width: 100%;
    text-align: start;
  }

  .league tr > :not(:nth-child(2)) {
    position: relative;
    white-space: nowrap;
  }

  .report.league tr > :first-child {
    padding-inline-start: 0.2em;
    color: var(--_soft-ink);
    text-align: end;
  }

  .report.league tr > :last-child {
    padding-inline-end: 0.2em;
  }

  .league .clamped {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }

  .league td:last-child {
    font-weight: 700;
  }

  .league td .icon {
    display: inline;
    vertical-align: middle;
    color: var(--_good);
  }

  /* One's own row stays in sight among 200. */
  .report.league [aria-current='true'] > * {
    position: sticky;
    inset-block: -0.3em -1em;
    z-index: 1;
    color: var(--_pen);
    background: color-mix(in srgb, var(--_accent) 18%, var(--_paper));
    backdrop-filter: blur(1em);
    font-weight: 700;
  }

  .league li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-bottom: 1px solid var(--_line);
  }
`;
