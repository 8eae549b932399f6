import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  log: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.4 9.5c.3-3.3 5.3-3 5.2 0 0 1.9-2.6 1.9-2.6 4M12 16.7v.1',
  stats: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  silent: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  newGame: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M12 8.5v7M8.5 12h7',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4',
  odds: 'M18 5 6 19M7.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M16.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  slow: 'M9 6l6 6-6 6',
  normal: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  fast: 'M3 6l6 6-6 6M9.5 6l6 6-6 6M16 6l6 6-6 6',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  seats:
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0M15.5 5.4a3 3 0 0 1 0 5.2M17.5 14.6c2 .6 3.5 2 3.5 4.4',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M6 12.5l4 4 8-9',
  star: 'M12 3l2.6 6.4L21 12l-6.4 2.6L12 21l-2.6-6.4L3 12l6.4-2.6z',
  crown: 'M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11z',
  scratch: 'M-4 17C4 12 16 10 28 6',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
