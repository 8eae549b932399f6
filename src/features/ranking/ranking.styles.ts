import { css } from 'lit';

export const rankingStyles = css`
  .day-ranking {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 0.3em 1.5em;
  }

  .report :is(.standing, .none) {
    margin: 0.5em 0 0.3em;
    font: 700 1.1em/1.25 var(--_display-font);
    text-align: center;
    text-wrap: balance;
  }

  .day-ranking .spread {
    height: 7.5em;
  }

  .day-ranking .spread p {
    margin: 0;
  }

  .report .day-ranking :is(th, td) {
    padding: 0.25em 0.3em;
  }

  .report .day-ranking tr > :first-child {
    color: var(--_soft-ink);
    text-align: end;
  }

  /* The name takes what width is left, and is cut off there. */
  .report .day-ranking tr > :nth-child(2) {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  .day-ranking tbody th span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .day-ranking tbody .own th span {
    white-space: normal;
  }

  .report .day-ranking td:nth-child(3) {
    color: var(--_pen);
    font-weight: 700;
  }

  .report .day-ranking tr.own > * {
    color: var(--_accent-ink);
    background: var(--_accent);
    font-weight: 700;
  }

  .report .day-ranking .note,
  .own-data p {
    margin: 0.5em 0 0;
    color: var(--_soft-ink);
    font-size: 0.83em;
  }

  .own-data {
    margin-top: 0.9em;
    border-top: 1px solid var(--_line);
  }

  .own-data p[role='alert'],
  .own-data p.question {
    color: inherit;
    font-size: 1em;
  }

  .own-data > .button {
    padding: 0;
    border: 0;
    font-size: 0.83em;
    text-decoration: underline;
  }
`;

/** For the element, which is a sheet of the pad's paper. */
export const rankingElementStyles = css`
  .sheet {
    padding: 0.7em 0.9em 0.9em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) / 2.5);
    color: var(--_ink);
    background: var(--_paper);
    --_focus: var(--_ink);
  }

  .masthead {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.8em;
    margin: 0;
    padding-bottom: 0.2em;
    border-bottom: 0.2em double var(--_soft-ink);
  }

  .masthead strong {
    font: 700 1.2em/1.3 var(--_display-font);
  }

  .masthead span {
    color: var(--_soft-ink);
    font-size: 0.83em;
  }
`;
