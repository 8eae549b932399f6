import { html, nothing, type TemplateResult } from 'lit';
import { headingNames } from '../../i18n/heading-names.js';
import type { Words } from '../../i18n/words.js';
import { boxesOf, faceOf, leadersOf, totalOf, type Box } from '../../rules/card.js';
import { levelFace } from '../shared/faces.js';
import { icon } from '../shared/icons.js';
import { moveInCard } from './navigation.js';
import { rowView } from './row.view.js';
import { columnClass, type CardActions, type CardScene } from './scene.js';

/** About how many letters a heading has room for. */
const LETTERS = { few: 9, many: 7, key: 4 };

const isWide = ({ seats }: CardScene): boolean => seats.length > 2;

const unseenNote = (words: Words, key: 'inTurn' | 'leader') =>
  html`<span class="unseen">, ${words.say(key)}</span>`;

function heading(scene: CardScene, short: string, seat: number): TemplateResult {
  const { words, seats, marks } = scene;
  const { name, level } = seats[seat];
  const shown = words.name(seats, seat);
  const title = level
    ? words.say('levelTitle', { name: name || shown, level: words.say(level) })
    : name || shown;
  return html`<th
    role="columnheader"
    scope="col"
    part="seat"
    class=${columnClass(scene, seat)}
    title=${title}
  >
    ${level ? levelFace(level) : nothing}${
      short === shown
        ? shown
        : html`<span aria-hidden="true">${short}</span><span class="unseen">${shown}</span>`
    }${!marks.winners && seat === scene.seat ? unseenNote(words, 'inTurn') : nothing}
  </th>`;
}

function totals(scene: CardScene): TemplateResult[] {
  const { words, cards, marks } = scene;
  const leaders = marks.winners ?? leadersOf(cards);
  const [first, second] = cards.map(totalOf).sort((a, b) => b - a);
  return cards.map((card, seat) => {
    const isCrowned = leaders.length < cards.length && leaders.includes(seat);
    const lead = isCrowned && totalOf(card) > second ? `+${words.number(first - second)}` : nothing;
    return html`<td role="cell" part="total" class=${columnClass(scene, seat)} data-lead=${lead}>
      ${isCrowned ? icon('crown') : nothing}${words.number(totalOf(card))}
      ${isCrowned ? unseenNote(words, 'leader') : nothing}
    </td>`;
  });
}

/** On a folded card the headings are far from their columns, so each half repeats them in brief. */
function keyRow(scene: CardScene): unknown {
  const { words, seats, marks } = scene;
  if (!marks.folds || seats.length !== 2) return nothing;
  const names = headingNames(words, seats, LETTERS.key);
  return html`<tr class="key" aria-hidden="true">
    <td></td>
    ${seats.map(
      ({ level }, seat) =>
        html`<td class=${columnClass(scene, seat)}>
          ${level ? levelFace(level) : html`<span>${names[seat]}</span>`}
        </td>`,
    )}
  </tr>`;
}

/**
 * The whole card, as a table with a heading for each seat and each box. Its roles are spelled out, because some
 * browsers drop them from a table that is laid out as a grid.
 */
export function paperView(scene: CardScene, actions: CardActions): TemplateResult {
  const { words, seats, rules, marks } = scene;
  const scrolls = isWide(scene);
  const half = (boxes: Box[]) =>
    html`<tbody>
      ${keyRow(scene)}${boxes.map((box) => rowView(scene, actions, box))}
    </tbody>`;
  return html`<div class="pad">
    <div
      class="paper ${scrolls ? 'scrolls' : ''} ${marks.folds ? 'folds' : ''} ${seats.length > 6 ? 'crowd' : ''}"
      role=${scrolls ? 'group' : nothing}
      aria-label=${scrolls ? words.say('scorecard') : nothing}
      tabindex=${scrolls ? 0 : nothing}
      @keydown=${moveInCard}
    >
      <table role="table" aria-label=${words.say('scorecard')}>
        <thead>
          <tr role="row">
            <th role="columnheader" scope="col"><span class="unseen">${words.say('box')}</span></th>
            ${headingNames(words, seats, LETTERS[scrolls ? 'many' : 'few']).map((short, seat) => heading(scene, short, seat))}
          </tr>
        </thead>
        ${half(boxesOf(rules).filter(faceOf))}${half(boxesOf(rules).filter((box) => !faceOf(box)))}
        <tfoot>
          <tr role="row">
            <th role="rowheader" scope="row">${words.say('total')}</th>
            ${totals(scene)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${scrolls && marks.showSheet ? html`<button class="whole" part="button button-sheet" @click=${marks.showSheet}>${words.say('wholeSheet')}</button>` : nothing}
  </div>`;
}
