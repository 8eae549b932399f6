import { html, type TemplateResult } from 'lit';
import type { PadState } from '../../core/pad/record.js';
import type { Words } from '../texts/words.js';

/** Everyone, from the first to the last. Equal totals share a place, and an instant winner is first. */
export function rankingView(words: Words, { seats, totals, result }: PadState): TemplateResult {
  const standing = totals.map((total, seat) =>
    result?.instant && result.winners[0] === seat ? Infinity : total,
  );
  const placeOf = (seat: number) => standing.filter((other) => other > standing[seat]).length + 1;
  const order = [...seats.keys()].sort((a, b) => placeOf(a) - placeOf(b));
  return html`<ol class="ranking" part="ranking" aria-label=${words.say('standings')}>
    ${order.map(
      (seat) =>
        html`<li>
          <span>${words.say('placed', { place: placeOf(seat), name: words.name(seats, seat) })}</span>
          <b>${words.number(totals[seat])}</b>
        </li>`,
    )}
  </ol>`;
}
