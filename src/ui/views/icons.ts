import { html, type TemplateResult } from 'lit';

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  sheet: 'M4 5h16v14H4zM4 10h16M10 5v14M15 5v14',
  invite: 'M9.5 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3.5 19c0-6 12-6 12 0M19 8v6M16 11h6',
  people:
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0M15.5 5.4a3 3 0 0 1 0 5.2M17.5 14.6c2 .6 3.5 2 3.5 4.4',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  newGame: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M12 8.5v7M8.5 12h7',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  slow: 'M9 6l6 6-6 6',
  normal: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  fast: 'M3 6l6 6-6 6M9.5 6l6 6-6 6M16 6l6 6-6 6',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M6 12.5l4 4 8-9',
  star: 'M12 3l2.6 6.4L21 12l-6.4 2.6L12 21l-2.6-6.4L3 12l6.4-2.6z',
  crown: 'M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11z',
  scratch: 'M-4 17C4 12 16 10 28 6',
};

export type IconName = keyof typeof ICONS;

export const pathIcon = (path: string, classes = ''): TemplateResult =>
  html`<svg class="icon ${classes}" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const icon = (name: IconName): TemplateResult => pathIcon(ICONS[name], `icon-${name}`);
