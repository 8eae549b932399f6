import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf, faceOf, leadersOf, totalOf, type Box } from '../../core/rules/card.js';
import type { Words } from '../texts/words.js';
import { levelFace } from '../views/faces.js';
import { icon } from '../views/icons.js';
import { headingNames } from './heading-names.js';
import { moveInCard } from './navigation.js';
import { columnClass, type CardProps } from './props.js';
import { rowView } from './row.view.js';

/** About how many letters a heading has space for. */
const LETTERS = { few: 9, many: 7, key: 4 };

const isWide = ({ seats }: CardProps): boolean => seats.length > 2;

const unseenNote = (words: Words, key: 'inTurn' | 'leader') =>
  html`<span class="unseen">, ${words.say(key)}</span>`;

function heading(props: CardProps, short: string, seat: number): TemplateResult {
  const { words, seats, options } = props;
  const { name, level } = seats[seat];
  const shown = words.name(seats, seat);
  const title = level
    ? words.say('levelTitle', { name: name || shown, level: words.say(level) })
    : name || shown;
  return html`<th
    role="columnheader"
    scope="col"
    part="seat"
    class=${columnClass(props, seat)}
    title=${title}
  >
    ${level ? levelFace(level) : nothing}${
      short === shown
        ? shown
        : html`<span aria-hidden="true">${short}</span><span class="unseen">${shown}</span>`
    }${!options.winners && seat === props.seat ? unseenNote(words, 'inTurn') : nothing}
  </th>`;
}

function totals(props: CardProps): TemplateResult[] {
  const { words, cards, options } = props;
  const leaders = options.winners ?? leadersOf(cards);
  const [first, second] = cards.map(totalOf).sort((a, b) => b - a);
  return cards.map((card, seat) => {
    const isCrowned = leaders.length < cards.length && leaders.includes(seat);
    const lead = isCrowned && totalOf(card) > second ? `+${words.number(first - second)}` : nothing;
    return html`<td role="cell" part="total" class=${columnClass(props, seat)} data-lead=${lead}>
      ${isCrowned ? icon('crown') : nothing}${words.number(totalOf(card))}
      ${isCrowned ? unseenNote(words, 'leader') : nothing}
    </td>`;
  });
}

/** On a folded card the headings are far from their columns, so each half repeats them in brief. */
function keyRow(props: CardProps): unknown {
  const { words, seats, options } = props;
  if (!options.folds || seats.length !== 2) return nothing;
  const names = headingNames(words, seats, LETTERS.key);
  return html`<tr class="key" aria-hidden="true">
    <td></td>
    ${seats.map(
      ({ level }, seat) =>
        html`<td class=${columnClass(props, seat)}>
          ${level ? levelFace(level) : html`<span>${names[seat]}</span>`}
        </td>`,
    )}
  </tr>`;
}

/**
 * The whole card, as a table with a heading for each seat and each box. Its roles are spelled out, because some
 * browsers drop them from a table that is laid out as a grid.
 */
export function paperView(props: CardProps): TemplateResult {
  const { words, seats, rules, options } = props;
  const scrolls = isWide(props);
  const half = (boxes: Box[]) =>
    html`<tbody>
      ${keyRow(props)}${boxes.map((box) => rowView(props, box))}
    </tbody>`;
  return html`<div class="pad">
    <div
      class="paper ${scrolls ? 'scrolls' : ''} ${options.folds ? 'folds' : ''} ${seats.length > 6 ? 'crowd' : ''}"
      part="scorecard"
      role=${scrolls ? 'group' : nothing}
      aria-label=${scrolls ? words.say('scorecard') : nothing}
      tabindex=${scrolls ? 0 : nothing}
      @keydown=${moveInCard}
    >
      <table role="table" aria-label=${words.say('scorecard')}>
        <thead>
          <tr role="row">
            <th role="columnheader" scope="col"><span class="unseen">${words.say('box')}</span></th>
            ${headingNames(words, seats, LETTERS[scrolls ? 'many' : 'few']).map((short, seat) => heading(props, short, seat))}
          </tr>
        </thead>
        ${half(boxesOf(rules).filter(faceOf))}${half(boxesOf(rules).filter((box) => !faceOf(box)))}
        <tfoot>
          <tr role="row">
            <th role="rowheader" scope="row">${words.say('total')}</th>
            ${totals(props)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${scrolls && options.showSheet ? html`<button class="whole" part="button button-sheet" title=${words.say('wholeSheet')} @click=${options.showSheet}>${icon('sheet')}<span>${words.say('wholeSheet')}</span></button>` : nothing}
  </div>`;
}
