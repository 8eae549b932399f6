import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf, isEditable, type Box } from '../../core/rules/card.js';
import type { CardProps } from '../../ui/scorecard/props.js';
import { buttonParts } from '../../ui/views/buttons.js';

/** On a pad it can be pressed, like the card's own. */
function cell(
  { words, seats, cards, rules, options, disabled, pick }: CardProps,
  seat: number,
  box: Box,
): unknown {
  const points = cards[seat][box];
  const shown = points === undefined ? nothing : points ? words.number(points) : '–';
  if (!options.editable || disabled || !isEditable(box, cards[seat], rules)) return shown;
  const named = { name: words.name(seats, seat), box, entry: points || words.say('scratched') };
  const label = words.say(points === undefined ? 'cellOpen' : 'cellWritten', named);
  return html`<button part=${buttonParts('cell')} aria-label=${label} @click=${() => pick({ seat, box })}>
    ${shown}
  </button>`;
}

/** Every seat's column. */
export function sheetView(props: CardProps): TemplateResult {
  const { words, seats, rules } = props;
  return html`<div class="sheet" role="group" aria-label=${words.say('scorecard')} tabindex="0">
    <table>
      <tr>
        <td></td>
        ${seats.map((_, seat) => html`<th scope="col" part="seat">${words.name(seats, seat)}</th>`)}
      </tr>
      ${boxesOf(rules).map(
        (box) =>
          html`<tr>
            <th scope="row" part="label">${words.say(box)}</th>
            ${seats.map((_, seat) => html`<td>${cell(props, seat, box)}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
