import { css } from 'lit';

export const drillsStyles = css`
  .report .drill-marks {
    display: inline-flex;
    gap: 0.3em;
  }

  .report .drill-marks i {
    display: grid;
    place-items: center;
    width: 1.3em;
    height: 1.3em;
    border: 1px solid var(--_soft-ink);
    border-radius: 50%;
  }

  .report .drill-marks .icon {
    width: 100%;
    height: 100%;
    stroke-width: 3;
  }

  .report .drill-marks .current {
    background: var(--_accent);
  }

  .report .drill-marks .right {
    border-color: var(--_good);
    color: var(--_paper);
    background: var(--_good);
  }

  .report .drill-marks .wrong {
    border-color: var(--_slip);
    color: var(--_slip);
  }

  .report .drills-overview {
    display: grid;
    gap: 1em 1.5em;
    padding-top: 1.4em;
    text-align: center;
    text-wrap: balance;
  }

  .report .drills-overview > * {
    outline: 0;
  }

  .report .drills-overview .drill-marks {
    font-size: 1.6em;
  }

  /* It has the height of a habit from the start, so that the button stays where it is. */
  .report .findings {
    display: grid;
    align-content: center;
    gap: 0.2em;
    min-height: 10.5em;
    padding: 0.6em 0.9em;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_tint);
  }

  .report .drills-overview :is(.findings p, .buttons) {
    margin: 0;
  }

  .report .findings .lead {
    font-size: 1.3em;
  }

  @container (min-width: 33em) {
    .report .drills-overview {
      grid-template-columns: 1fr 1fr;
      padding-top: 0.8em;
    }

    .report .findings {
      grid-area: 1 / 2 / 3;
    }
  }

  @media (min-height: 30em) {
    @container (min-width: 44em) {
      .report .drills-overview {
        padding-top: 2.5em;
        font-size: 1.15em;
      }
    }
  }
`;
