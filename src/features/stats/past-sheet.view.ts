import { html, nothing, type TemplateResult } from 'lit';
import type { PadState } from '../../core/pad/record.js';
import { boxesOf } from '../../core/rules/card.js';
import { resultSentences } from '../../ui/texts/sentences.js';
import type { Words } from '../../ui/texts/words.js';
import { rankingView } from '../../ui/views/ranking.view.js';

function pointsView(words: Words, points: number | undefined): unknown {
  if (points === undefined) return nothing;
  return points ? words.number(points) : html`<span role="img" aria-label=${words.say('scratched')}>–</span>`;
}

/** A pad's finished game, only to be read. */
export function pastSheetView(words: Words, state: PadState): TemplateResult {
  const { seats, rules, cards, totals, result } = state;
  const [headline, who, how] = resultSentences(words, state);
  const row = (label: string, cells: unknown[]) =>
    html`<tr>
      <th scope="row">${label}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<p class="streak">
      <b>${result?.instant ? headline : nothing} ${who}</b> <small>${how}</small>
    </p>
    ${seats.length > 2 ? rankingView(words, state) : nothing}
    <div class="past-sheet" role="group" aria-label=${words.say('scorecard')} tabindex="0">
      <table>
        <tr>
          <td></td>
          ${seats.map((_, seat) => html`<th scope="col">${words.name(seats, seat)}</th>`)}
        </tr>
        ${boxesOf(rules).map((box) =>
          row(
            words.say(box),
            cards.map((card) => pointsView(words, card[box])),
          ),
        )}
        ${row(
          words.say('total'),
          totals.map((total) => words.number(total)),
        )}
      </table>
    </div>`;
}
