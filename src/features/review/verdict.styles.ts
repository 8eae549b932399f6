import { css } from 'lit';

export const verdictStyles = css`
  .report .seat-picker {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-top: 0.3em;
  }

  .report .seat-picker label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    min-width: 40px;
    overflow-wrap: anywhere;
  }

  .report .seat-picker input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .report .seat-picker span {
    display: grid;
    place-items: center;
    min-height: 40px;
    padding: 0 0.7em;
    border: 1px solid var(--_soft-ink);
    border-radius: var(--_radius);
  }

  .report .seat-picker :checked + span {
    border-color: var(--_accent);
    color: var(--_accent-ink);
    background: var(--_accent);
    font-weight: 600;
  }

  .report .seat-picker :focus-visible + span {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }

  .report .verdict {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
    margin-top: 0.3em;
  }

  .report .verdict h3 {
    margin: 0;
    color: var(--_soft-ink);
    font: 0.87em/1.25 var(--_font);
  }

  .report .rating {
    display: grid;
    align-content: start;
    gap: 0.15em;
    padding: 0.6em 0.4em;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_tint);
    text-align: center;
    text-wrap: balance;
  }

  .report .rating p {
    margin: 0;
  }

  .report .rating .lead {
    font-size: 1.3em;
  }

  .report .rating p:last-child {
    font-size: 0.87em;
    line-height: 1.2;
  }

  .report .rating small {
    display: block;
    margin-top: 0.25em;
    font-size: 1em;
  }

  .report .scale {
    display: flex;
    justify-content: center;
  }

  .report .scale .icon {
    stroke: var(--_soft-ink);
    stroke-width: 1;
  }

  .report .scale .earned {
    fill: var(--_accent);
    stroke: color-mix(in srgb, var(--_accent), #000 35%);
  }

  .report .luck .earned {
    fill: var(--_good);
    stroke: var(--_good);
  }

  .report .lesson {
    display: grid;
    grid-column: 1 / -1;
    align-content: center;
    gap: 0.5em;
  }

  .report .lesson > :is(.decision, .missed-win, .buttons) {
    margin: 0;
  }

  .report .lesson .decision {
    padding-block: 0.5em;
  }

  .report .lesson .buttons .button {
    padding-inline: 0.4em;
  }

  .report .missed-win {
    font-size: 0.93em;
  }

  @container (min-width: 33em) {
    .report .verdict:has(.decision) {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .report .verdict:has(.decision) .rating {
      display: flex;
      flex-wrap: wrap;
      place-content: center;
      align-items: center;
      column-gap: 0.6em;
      padding-block: 0.3em;
    }

    .report .rating > :is(:first-child, :last-child) {
      flex-basis: 100%;
    }

    .report .lesson .decision {
      display: grid;
      align-content: space-evenly;
    }

    .report .verdict:has(.decision) .lesson {
      grid-area: 1 / 2 / 3;
      grid-template-rows: 1fr;
    }
  }

  @media (forced-colors: active) {
    .report .seat-picker :checked + span {
      border-width: 3px;
    }
  }
`;
