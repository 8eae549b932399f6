import { css } from 'lit';

/**
 * Every public custom property is read here, into a private one. The comment above each is its entry in the
 * manual. The second block derives inks that contrast with whatever the page chose.
 */
export const themeStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    /* The widest that a game or pad grows. */
    --_max-width: var(--generala-max-width, 56em);
  }

  :host([hidden]) {
    display: none !important;
  }

  .root {
    all: initial;
    display: block;
    visibility: inherit;
    pointer-events: inherit;
    container-type: inline-size;
    contain-intrinsic-inline-size: 22.5em;
    color-scheme: light dark;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;

    /* The baize. */
    --_table: var(--generala-table, #1c5a40);
    /* Text and icons on the baize. Contrasts with the table unless set. */
    --_table-ink: var(--generala-table-ink, #f4f8f2);
    /* The table's wooden edge. Follows the table if only that is set. */
    --_rim: var(--generala-rim, color-mix(in srgb, var(--generala-table, #7a4a26), #000 35%));
    /* The card and the panels. */
    --_paper: var(--generala-paper, #fbf5e4);
    /* Printed text on the paper. Contrasts with the paper unless set. */
    --_ink: var(--generala-ink, #2a251b);
    /* What is written on the card. Follows the ink if only that is set. */
    --_pen: var(--generala-pen, var(--generala-ink, #1d418c));
    /* The roll button, held dice and the points on offer. */
    --_accent: var(--generala-accent, #eebb4d);
    /* Text on the accent. Contrasts with the accent unless set. */
    --_accent-ink: var(--generala-accent-ink, #2a1d00);
    /* The dice. */
    --_die: var(--generala-die, #fcf6e6);
    /* The pips. They contrast with the dice unless set. */
    --_pip: var(--generala-pip, #221d16);
    /* The leather cup. */
    --_cup: var(--generala-cup, #8a4a22);
    /* The table's corners. All other corners follow it. */
    --_radius: var(--generala-radius, 16px);
    /* The typeface. */
    --_font: var(--generala-font, system-ui, sans-serif);
    /* Headings and written numbers. Follows the font if only that is set. */
    --_display-font: var(--generala-display-font, var(--generala-font, Palatino, 'Palatino Linotype', serif));
    /* The size of text, and with it of most else. The default follows the browser's setting. */
    --_font-size: var(--generala-font-size, 0.9375em);
    /* The height of a row of the card. The default grows in a wide game and on the pad. */
    --_row-height: var(--generala-row-height, var(--_roomy-row, 1.8em));

    --_soft-ink: color-mix(in srgb, var(--_ink) 76%, var(--_paper));
    --_line: color-mix(in srgb, var(--_ink) 16%, var(--_paper));
    --_tint: color-mix(in srgb, var(--_accent) 14%, var(--_paper));
    --_shadow: color-mix(in srgb, color-mix(in srgb, var(--_table), #000 80%) 45%, transparent);
  }

  @supports (color: light-dark(red, lch(from red calc(l - 1) c calc(h + 1)))) {
    .root {
      --_table: var(--generala-table, light-dark(#1c5a40, #11332a));
      --_paper: var(--generala-paper, light-dark(#fbf5e4, #26241f));
      /* Dark on a lightness over 50, and light below it. */
      --_contrast: clamp(10, (50 - l) * 1000, 97) calc(c / 6) h;
      --_table-ink: var(--generala-table-ink, lch(from var(--_table) var(--_contrast)));
      --_ink: var(--generala-ink, lch(from var(--_paper) var(--_contrast)));
      --_pen: var(
        --generala-pen,
        var(--generala-ink, lch(from var(--_paper) clamp(28, (50 - l) * 1000, 84) 38 278))
      );
      --_accent-ink: var(--generala-accent-ink, lch(from var(--_accent) clamp(4, (50 - l) * 1000, 100) 0 h));
      --_pip: var(--generala-pip, lch(from var(--_die) var(--_contrast)));
    }
  }

  .light {
    color-scheme: light;
  }

  .dark {
    color-scheme: dark;
  }

  .root > * {
    font: var(--_font-size) / 1.3 var(--_font);
  }

  .root * {
    box-sizing: border-box;
  }

  [hidden] {
    display: none !important;
  }

  button {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  /* A press on what cannot be used falls through to the table, where it skips the computer's turn. */
  button:disabled {
    pointer-events: none;
  }

  :focus-visible {
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
  }

  .icon {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before {
      animation: none !important;
      transition: none !important;
    }
  }
`;
