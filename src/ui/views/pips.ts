import { html, svg, type TemplateResult } from 'lit';
import type { Face } from '../../core/rules/dice.js';
import type { Words } from '../texts/words.js';

/** Where each face has pips, on a grid of nine cells counted from the top left. */
const CELLS: Record<Face, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** A path of dots on a face 100 wide, drawn by round line caps. */
export const pipsPath = (face: Face): string =>
  CELLS[face].map((cell) => `M${27 + (cell % 3) * 23} ${27 + Math.floor(cell / 3) * 23}h.01`).join('');

/** Small dice in a row, as one picture. */
export function diceStrip(
  words: Words,
  dice: readonly Face[],
  held: readonly boolean[] = [],
): TemplateResult {
  const die = (face: Face, index: number) =>
    svg`<g class=${held[index] ? 'held' : ''} transform="translate(${index * 120 + 10} 10)">
      <rect width="100" height="100" rx="20" /><path d=${pipsPath(face)} />
    </g>`;
  return html`<svg
    class="strip"
    viewBox="0 0 ${dice.length * 120} 120"
    role="img"
    aria-label=${words.dice(dice, ', ')}
  >
    ${dice.map(die)}
  </svg>`;
}
