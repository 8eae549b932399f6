import { css } from 'lit';

/** The card is above the dice on an upright phone, and beside them where there is room. */
export const puzzleStyles = css`
  .report .puzzle {
    display: grid;
    gap: 0.3em 1em;
    margin-bottom: -0.6em;
  }

  .report .puzzle-heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.6em;
    min-height: 1.8em;
    outline: 0;
  }

  .report .puzzle-card {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 3px;
    font-size: min(0.87em, 4.2cqw);
    line-height: 1.05;
  }

  .report .puzzle-card :is(.filled, button) {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em;
    width: 100%;
    height: 100%;
    min-height: 40px;
    padding: 0 0.35em;
    border: 1px solid var(--_soft-ink);
    border-radius: calc(var(--_radius) / 2.5);
    text-align: start;
  }

  .report .puzzle-card button {
    background: var(--_tint);
    font-weight: 600;
    opacity: 1;
  }

  .report .puzzle-card b {
    color: var(--_pen);
    font: italic 700 1.2em var(--_display-font);
  }

  .report .puzzle-card :is(.filled, .not-due) {
    border-color: var(--_line);
    color: var(--_soft-ink);
    background: none;
    font-weight: 400;
  }

  .report .puzzle-card .filled {
    position: relative;
    border-color: transparent;
    border-bottom-color: var(--_line);
    border-radius: 0;
  }

  .report .puzzle-card .filled b {
    color: inherit;
    font-weight: 400;
  }

  .report .puzzle-card :is(.marked, .marked b) {
    border-color: var(--_accent);
    color: var(--_accent-ink);
    background: var(--_accent);
  }

  .report .puzzle-card .missed {
    border-color: var(--_slip);
    box-shadow: inset 0 0 0 1px var(--_slip);
  }

  .report .puzzle-play {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.3em;
  }

  .report .puzzle-dice {
    display: flex;
    justify-content: center;
    padding: 0.4em 0.3em 0.2em;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_table);
    box-shadow: inset 0 0 1.2em var(--_vignette);
    --_focus: var(--_table-ink);
  }

  .report .puzzle-dice button {
    flex: 0 1 3.6em;
    min-width: 0;
    border-radius: 20%;
    opacity: 1;
    transition: translate 0.12s;
  }

  .report .puzzle-dice [aria-pressed='true'] {
    translate: 0 -0.25em;
  }

  .report .puzzle-dice .strip {
    display: block;
    width: 100%;
    height: auto;
    filter: drop-shadow(0 0.12em 0.1em var(--_shadow));
  }

  .report .puzzle-dice rect {
    stroke: color-mix(in srgb, var(--_die), #000 25%);
    stroke-width: 2;
  }

  /* It has the height of its usual answer from the start, so that the button below stays where it is. */
  .report .feedback {
    display: grid;
    align-content: center;
    gap: 0.15em;
    min-height: 7em;
    padding: 0.25em 0.6em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) / 2.5);
    font-size: 0.93em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .report .feedback p {
    margin: 0;
  }

  .report .feedback:not(.plain) :first-child:not(:only-child) {
    font-weight: 700;
  }

  .report .feedback.right {
    border-color: var(--_good);
    background: color-mix(in srgb, var(--_good) 14%, var(--_paper));
  }

  .report .feedback.wrong {
    border-color: var(--_slip);
    background: color-mix(in srgb, var(--_slip) 9%, var(--_paper));
  }

  .report .feedback.plain {
    background: var(--_tint);
  }

  .report .puzzle .buttons {
    min-height: var(--_target);
    margin: 0;
  }

  .report .puzzle .buttons .button {
    padding-inline: 0.4em;
  }

  @container (min-width: 33em) {
    .report .puzzle {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }

    .report .puzzle-play {
      grid-area: 1 / 2 / 3;
    }

    .report .feedback {
      font-size: 0.87em;
      line-height: 1.15;
    }
  }

  @media (min-height: 30em) {
    @container (min-width: 44em) {
      .report .puzzle {
        gap: 0.6em 1.4em;
        padding-top: 1em;
        font-size: 1.15em;
      }

      .report .puzzle-card {
        grid-auto-rows: minmax(4em, auto);
        gap: 0.4em;
      }

      .report .puzzle-play {
        gap: 0.6em;
      }

      .report .puzzle-dice {
        padding-block: 1.1em 0.9em;
      }
    }
  }

  @media (forced-colors: active) {
    .report .puzzle-card .marked {
      border-width: 3px;
    }
  }
`;
