import { html, nothing, type TemplateResult } from 'lit';
import type { TextKey } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import { spreadOf, type Counts } from './spread.js';

/** A bar chart of totals. `texts` are its caption, and what a screen reader says of each bar. */
export function spreadView(
  words: Words,
  counts: Counts,
  own: number | undefined,
  texts: Record<'title' | 'band', TextKey>,
): TemplateResult {
  const bands = spreadOf(counts, own);
  const most = Math.max(...bands.map(({ count }) => count));
  const spoken = bands.flatMap(({ from, count }) => (count ? words.say(texts.band, { from, count }) : []));
  return html`<div class="spread" role="img" aria-label="${words.say(texts.title)}: ${spoken.join('; ')}">
    <p>${words.say(texts.title)}</p>
    ${bands.map(({ from, count, hasOwn }) => {
      // Drawn as SVG, since a strict page allows no `style`.
      const top = `${100 - (100 * count) / most}%`;
      const bar = html`<svg>
        <rect y=${top} width="100%" height="${(100 * count) / most}%"></rect>
        <text x="50%" y=${top} dy="-0.25em" .textContent=${words.number(count)}></text>
      </svg>`;
      return html`<span class="band ${hasOwn ? 'own' : ''}">${count ? bar : nothing}</span>
        <small>${words.number(from)}+</small>`;
    })}
  </div>`;
}
