import { css } from 'lit';

/** For panels of figures and tables. The board shares their shadow root, so every rule starts at `.report`. */
export const reportStyles = css`
  .report {
    --_slip: color-mix(in srgb, #e0452b 70%, var(--_ink));
    --_good: color-mix(in srgb, #2f9e5b 80%, var(--_ink));
    overflow-wrap: break-word;
  }

  /* Its layout follows its own width. */
  .report.fluid {
    container-type: inline-size;
  }

  .report .lead {
    color: var(--_pen);
    font: italic 700 1.6em/1.15 var(--_display-font);
  }

  .report :is(ul, ol, figure) {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .report .button {
    min-height: var(--_target);
  }

  .report .buttons .button {
    flex: 1 1 8em;
  }

  .report dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.6em 0 0;
    text-align: center;
  }

  .report dl div {
    display: grid;
    flex: 1;
    align-content: space-between;
    overflow-wrap: normal;
  }

  .report dt {
    color: var(--_soft-ink);
    font-size: 0.83em;
  }

  .report dt .strip {
    height: 1.8em;
  }

  .report dd {
    margin: 0;
    color: var(--_pen);
    font: italic 700 1.25em/1.4 var(--_display-font);
  }

  .report table {
    width: 100%;
    margin-top: 0.4em;
    border-spacing: 0;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }

  .report :is(th, td) {
    padding: 0.2em 0;
    border-bottom: 1px solid var(--_line);
    font-weight: 400;
    text-align: start;
  }

  .report tr > :not(:first-child) {
    padding-inline-start: 0.6em;
    text-align: end;
  }

  .report th[scope='col'] {
    color: var(--_soft-ink);
    font-size: 0.83em;
    vertical-align: bottom;
  }

  .report .way-back {
    display: flex;
    align-items: center;
    min-height: var(--_target);
    margin-inline-start: -0.35em;
    padding-inline-end: 0.6em;
    color: var(--_pen);
    font-weight: 600;
  }

  .report .chevron:dir(rtl) {
    scale: -1 1;
  }

  .report .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    margin-top: 0.3em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .report .arrow {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--_target);
    height: var(--_target);
    border: 1px solid var(--_soft-ink);
    border-radius: 50%;
  }

  .report :is([aria-disabled='true'], :disabled) {
    opacity: 0.4;
    cursor: default;
  }
`;
