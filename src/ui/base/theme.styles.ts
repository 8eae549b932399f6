import { css } from 'lit';

/**
 * Every public custom property is read here, into a private one. The comment above each is its entry in the
 * manual. The colour blocks after them keep each ink legible on whatever surface the page chose.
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

  /* In a parent that shrinks its children it asks for a phone's width, and makes do with less. */
  .fit {
    display: grid;
    grid-template: 100% / minmax(0, 1fr);
    align-items: start;
    height: 100%;
  }

  /* A part that the page has placed may be far from the panel that stops it. */
  :host(:not(.generala-inner)) .fit[inert] {
    opacity: 0.5;
  }

  .root {
    all: initial;
    display: block;
    width: 100%;
    color: inherit;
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
    /* The dice, and the faces of the computer's players. */
    --_die: var(--generala-die, #fcf6e6);
    /* The pips. They contrast with the dice unless set. */
    --_pip: var(--generala-pip, #221d16);
    /* The leather cup. */
    --_cup: var(--generala-cup, #8a4a22);
    /* The table's corners. All other corners follow it. */
    --_radius: var(--generala-radius, 16px);
    /* The dice's corners. They follow the table's, up to a fifth of a die, unless set. */
    --_die-radius: var(--generala-die-radius, min(var(--_radius), 20%));
    /* The typeface. */
    --_font: var(--generala-font, system-ui, sans-serif);
    /* Headings and written numbers. Follows the font if only that is set. */
    --_display-font: var(--generala-display-font, var(--generala-font, Palatino, 'Palatino Linotype', serif));
    /* The size of text, and with it of most else. The default follows the browser's setting. */
    --_font-size: var(--generala-font-size, 0.9375em);
    /* The height of a row of the card. The default is larger in a game and on the pad. */
    --_row-height: var(--generala-row-height, var(--_roomy-row, 1.8em));

    --_target: max(2.7em, 40px);
    --_soft-ink: color-mix(in srgb, var(--_ink) 76%, var(--_paper));
    --_line: color-mix(in srgb, var(--_ink) 16%, var(--_paper));
    --_tint: color-mix(in srgb, var(--_accent) 14%, var(--_paper));
    --_shadow: color-mix(in srgb, color-mix(in srgb, var(--_table), #000 80%) 45%, transparent);
    --_vignette: var(--_shadow);
    --_weave: #00000009;
  }

  /* Inks follow their surfaces. The test is this very nesting, which came later than either of its halves. */
  @supports (color: lch(from light-dark(red, red) calc(l - 1) c calc(h + 1))) {
    /* A card or a die on the table is painted from outside, and a page may set its colour on that part. */
    .root,
    .generala-inner {
      --_paper: var(--generala-paper, light-dark(#fbf5e4, #26241f));
      --_die: var(--generala-die, #fcf6e6);
    }

    .root {
      --_table: var(--generala-table, light-dark(#1c5a40, #11332a));
      /* Dark on a lightness over 50, and light below it. */
      --_contrast: clamp(10, (50 - l) * 1000, 97) calc(c / 6) h / 1;
      --_table-ink: var(--generala-table-ink, lch(from var(--_table) var(--_contrast)));
      --_ink: var(--generala-ink, lch(from var(--_paper) var(--_contrast)));
      --_pen: var(
        --generala-pen,
        var(--generala-ink, lch(from var(--_paper) clamp(28, (50 - l) * 1000, 84) 38 278 / 1))
      );
      --_accent-ink: var(
        --generala-accent-ink,
        lch(from var(--_accent) clamp(4, (50 - l) * 1000, 100) 0 h / 1)
      );
      --_pip: var(--generala-pip, lch(from var(--_die) var(--_contrast)));
      --_soft-ink: lch(from color-mix(in srgb, var(--_ink) 76%, var(--_paper)) l c h / 1);
      /* The cloth's shading fades away on a table that is nearly white or see-through. */
      --_shading: alpha * clamp(0, (92 - l) / 25, 1);
      --_vignette: lch(from var(--_table) calc(l / 5) calc(c / 4) h / calc(var(--_shading) * 0.45));
      --_weave: lch(from var(--_table) 0 0 0 / calc(var(--_shading) * 0.035));
    }
  }

  /* What shows through a see-through surface decides its ink: the page's own text colour is legible there. */
  @supports (
    color: lch(from color-mix(in srgb, lch(from light-dark(red, red) l c h), currentColor) l c h / 1)
  ) {
    .root {
      --_on-table: lch(
        from var(--_table) clamp(10, (50 - l) * 1000, 97) calc(c / 6) h / clamp(0, (alpha - 0.5) * 1000, 1)
      );
      --_is-paper: clamp(0, (alpha - 0.2) * 1000, 1);
      --_on-paper: lch(from var(--_paper) clamp(10, (50 - l) * 1000, 97) calc(c / 6) h / var(--_is-paper));
      --_pen-on-paper: lch(from var(--_paper) clamp(28, (50 - l) * 1000, 84) 38 278 / var(--_is-paper));
      --_pen: var(
        --generala-pen,
        var(--generala-ink, lch(from color-mix(in srgb, var(--_pen-on-paper), currentColor 0.1%) l c h / 1))
      );
      --_table-ink: var(
        --generala-table-ink,
        lch(from color-mix(in srgb, var(--_on-table), currentColor 0.1%) l c h / 1)
      );
      --_ink: var(
        --generala-ink,
        lch(from color-mix(in srgb, var(--_on-paper), currentColor 0.1%) l c h / 1)
      );
    }
  }

  /*
   * Elsewhere surfaces follow their inks: one that is set with its ink is drawn as set, and one that is set
   * alone keeps its hue and takes the lightness of the default. A mix that names an unset property is unset.
   */
  @supports not (color: lch(from light-dark(red, red) calc(l - 1) c calc(h + 1))) {
    .root {
      --_inked-table: color-mix(in srgb, var(--generala-table), var(--generala-table-ink) 0%);
      --_inked-paper: color-mix(in srgb, var(--generala-paper), var(--generala-ink) 0%);
      --_inked-accent: color-mix(in srgb, var(--generala-accent), var(--generala-accent-ink) 0%);
      --_inked-die: color-mix(in srgb, var(--generala-die), var(--generala-pip) 0%);

      --_toned-table: color-mix(in lch, var(--generala-table) 0%, lch(30 none none));
      --_toned-paper: color-mix(in lch, var(--generala-paper) 0%, lch(97 none none));
      --_toned-accent: color-mix(in lch, var(--generala-accent) 0%, lch(79 none none));
      --_toned-die: color-mix(in lch, var(--generala-die) 0%, lch(97 none none));

      --_table: var(--_inked-table, var(--_toned-table, #1c5a40));
      --_paper: var(--_inked-paper, var(--_toned-paper, #fbf5e4));
      --_accent: var(--_inked-accent, var(--_toned-accent, #eebb4d));
      --_die: var(--_inked-die, var(--_toned-die, #fcf6e6));
    }

    @supports (color: light-dark(red, red)) {
      .root {
        --_dark-table: color-mix(in lch, var(--generala-table) 0%, lch(19 none none));
        --_dark-paper: color-mix(in lch, var(--generala-paper) 0%, lch(14 none none));

        --_table: var(--_inked-table, light-dark(var(--_toned-table, #1c5a40), var(--_dark-table, #11332a)));
        --_paper: var(--_inked-paper, light-dark(var(--_toned-paper, #fbf5e4), var(--_dark-paper, #26241f)));
        --_ink: var(--generala-ink, light-dark(#2a251b, #f7f6f5));
        --_pen: var(--generala-pen, var(--generala-ink, light-dark(#1d418c, #bccfff)));
      }
    }
  }

  /* A container has no width of its own, so here a strut gives it one in a parent that shrinks its children. */
  @supports not (contain-intrinsic-inline-size: 1em) {
    :host::before {
      all: initial;
      content: '';
      display: block;
      width: 22.5em;
      max-width: 100%;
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

  .portrait {
    width: 1.5em;
    height: 1.5em;
    margin: -0.5em 0.2em -0.3em 0;
    fill: none;
    stroke: var(--_pip);
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .portrait circle {
    fill: var(--_die);
  }

  .worn {
    fill: var(--_cup);
    stroke-width: 0.8;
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
