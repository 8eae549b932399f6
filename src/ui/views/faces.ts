import { html, type TemplateResult } from 'lit';
import type { Level } from '../../core/rules/level.js';

const EYES = 'M9.5 13v.1M14.5 13v.1';
const GLASSES = 'M11 12.6a1.9 1.9 0 1 0 0 .1h2a1.9 1.9 0 1 0 0-.1';

/** On a 24 × 24 grid: what each level wears, which is filled, and its features, which are drawn. */
const FACES: Record<Level, [worn: string, features: string]> = {
  // A peaked cap.
  easy: ['M5 10C5 2.5 18 2.5 18.5 9H23v1.5H5z', `${EYES}M9 16q3 3 6 0`],
  // Hair in a bun.
  classic: [
    'M4.5 13C4 2 20 2 19.5 13 18 9 14 9 12 7.5 10 9 6 9 4.5 13M12 .5a2.6 2.6 0 1 0 .1 0',
    `${EYES}M10 17q2 1.5 4 0`,
  ],
  // A beret and a moustache.
  expert: [
    'M3.5 9C3 3 17 1 21 6.5 21 9 8 8.5 3.5 9',
    `${GLASSES}M8.8 16.8q1.8.6 3.2-.7 1.4 1.3 3.2.7M11 18.6q1 .5 2 0`,
  ],
  champion: ['M5.5 9 4 2l4.5 3L12 .5 15.5 5 20 2l-1.5 7z', `${EYES}M10 17q2.5 1 4.5-1`],
};

export function levelFace(level: Level): TemplateResult {
  const [worn, features] = FACES[level];
  return html`<svg class="portrait" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="13.5" r="7.5" />
    <path class="worn" d=${worn} />
    <path d=${features} />
  </svg>`;
}
