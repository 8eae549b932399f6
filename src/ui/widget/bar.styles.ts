import { css } from 'lit';

/** The bar at the top of a game or pad, and its menu. */
export const barStyles = css`
  .bar {
    grid-area: bar;
    display: flex;
    /* Only at a large zoom. */
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }

  ::slotted([slot='brand']) {
    max-width: 45%;
    margin-inline: 0.3em;
    overflow: hidden;
    object-fit: contain;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .has-banner ::slotted([slot='brand']) {
    max-width: 22%;
  }

  .round {
    flex: 1 1 3.5em;
    padding-inline: 0.3em;
    font: 600 1em/1.1 var(--_display-font);
  }

  .round.brief {
    flex: none;
  }

  /* Beside a banner's words it is only 3/11. A screen reader still gets the sentence. */
  .brief::before {
    content: attr(data-brief);
  }

  .banner {
    display: flex;
    align-items: center;
    min-width: 0;
    border-radius: calc(var(--_radius) / 2.5);
  }

  .banner.says {
    flex: 1 1 6em;
  }

  /* What does not fit one line wraps, within the bar's height. */
  .banner p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    padding-inline-start: 0.3em;
    font-size: 0.8em;
    line-height: 1.1;
  }

  .banner p :first-child {
    font: 600 1.1em/1 var(--_display-font);
  }

  .banner .button,
  .bar > .item {
    flex: none;
    max-width: 100%;
    min-height: var(--_target);
    padding: 0 0.1em;
    border: 0;
    font-weight: 400;
  }

  /* A small outline inside the whole target. */
  .banner .button span,
  .bar > .item span {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.1em;
    padding-inline: 0.65em;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-radius: var(--_radius);
    font-size: 0.87em;
  }

  .item,
  .item span {
    display: flex;
    align-items: center;
  }

  .item {
    min-height: var(--_target);
    border-radius: calc(var(--_radius) / 2.5);
    text-align: start;
  }

  .item:focus-visible {
    outline-offset: -3px;
  }

  .item:disabled {
    opacity: 0.4;
  }

  .menu-area {
    outline: 0;
  }

  /* A press beside the open menu closes it, and does nothing else. */
  .menu-area.open::before {
    content: '';
    position: absolute;
    z-index: 3;
    inset: 0;
    background: var(--_shadow);
  }

  .opens-menu {
    position: relative;
  }

  .count {
    min-width: 1.5em;
    padding-inline: 0.3em;
    border-radius: 1em;
    color: var(--_accent-ink);
    background: var(--_accent);
    font-size: 0.8em;
    line-height: 1.5;
    text-align: center;
  }

  .opens-menu .count {
    position: absolute;
    inset-block-start: 0.45em;
    inset-inline-end: 0.1em;
  }

  .open .opens-menu {
    z-index: 3;
  }

  .menu {
    position: absolute;
    z-index: 3;
    top: calc(var(--_target) + 0.2em);
    inset-inline-end: 0.4em;
    display: grid;
    min-width: min(14em, 90%);
    max-width: calc(100% - 0.8em);
    max-height: calc(100% - var(--_target) - 0.6em);
    padding: 0.3em;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    color: var(--_ink);
    background: var(--_paper);
    /* For a paper that is see-through. */
    backdrop-filter: blur(1em);
    box-shadow: 0 0.4em 1.5em var(--_shadow);
    --_focus: var(--_ink);
  }

  .menu .item,
  .menu .item span {
    gap: 0.7em;
  }

  .menu .item {
    padding-inline: 0.6em;
  }

  .item .portrait {
    flex: none;
    margin: 0;
  }

  /* A switch: its knob is a dot at one end. */
  .menu [aria-pressed]::after {
    content: '';
    flex: none;
    width: 1.9em;
    height: 1.1em;
    margin-inline-start: auto;
    border: 1px solid var(--_soft-ink);
    border-radius: 1em;
    background: radial-gradient(circle at 0.55em, var(--_soft-ink) 0.33em, transparent 0.38em);
  }

  .menu [aria-pressed='true']::after {
    background: radial-gradient(circle at 1.35em, var(--_accent-ink) 0.4em, var(--_accent) 0.45em);
  }

  @media (hover: hover) {
    .item:hover {
      background-image: linear-gradient(#8882 0 0);
    }
  }

  /* On a phone held sideways the bar is on the first side, and there is no height for one column. */
  @media (max-height: 31.2em) {
    @container (min-width: 34em) {
      .menu {
        inset-inline: 0.4em auto;
        grid-template-columns: 1fr 1fr;
      }

      .menu .item {
        min-height: 2.45em;
      }
    }
  }
`;
