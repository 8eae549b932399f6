import { html, nothing, type TemplateResult } from 'lit';
import type { PadState } from '../../core/pad/record.js';
import { boxesOf, type Box } from '../../core/rules/card.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts } from '../../ui/views/buttons.js';

interface SheetProps {
  words: Words;
  state: PadState;
}

/** On a pad, what a press on a cell does. Undefined for one that cannot be pressed. */
export type PressOnCell = (seat: number, box: Box) => (() => void) | undefined;

function cell({ words, state }: SheetProps, seat: number, box: Box, pressOn?: PressOnCell): unknown {
  const points = state.cards[seat][box];
  const shown = points === undefined ? nothing : points ? words.number(points) : '–';
  const press = pressOn?.(seat, box);
  if (!press) return shown;
  const named = { name: words.name(state.seats, seat), box, entry: points || words.say('scratched') };
  const label = words.say(points === undefined ? 'cellOpen' : 'cellWritten', named);
  return html`<button part=${buttonParts('cell')} aria-label=${label} @click=${press}>${shown}</button>`;
}

/** Every seat's column. */
export function sheetView(props: SheetProps, pressOn?: PressOnCell): TemplateResult {
  const { words, state } = props;
  const { seats, rules } = state;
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
            ${seats.map((_, seat) => html`<td>${cell(props, seat, box, pressOn)}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
