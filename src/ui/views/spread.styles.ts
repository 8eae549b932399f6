import { css } from 'lit';

export const spreadStyles = css`
  .spread {
    display: grid;
    grid-template: minmax(2.2em, 1fr) auto auto / repeat(7, minmax(0, 1fr));
    color: var(--_soft-ink);
    font-size: 0.8em;
    line-height: 1.15;
    text-align: center;
  }

  .spread p {
    grid-area: 3 / 1 / auto / -1;
  }

  .band {
    position: relative;
    grid-row: 1;
    border-bottom: 1px solid var(--_soft-ink);
  }

  .band svg {
    position: absolute;
    inset: 1.2em 10% 0;
    width: 80%;
    height: calc(100% - 1.2em);
    overflow: visible;
    fill: currentColor;
    text-anchor: middle;
  }

  .band rect {
    fill: color-mix(in srgb, var(--_ink) 28%, var(--_paper));
  }

  .band.own {
    color: var(--_ink);
    font-weight: 700;
  }

  .band.own rect {
    fill: var(--_accent);
  }

  .spread small {
    grid-row: 2;
    font-size: 0.9em;
  }
`;
