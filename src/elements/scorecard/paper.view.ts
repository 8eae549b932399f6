import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.js';
import { boxesOf, leadersOf, totalOf } from '../../rules/card.js';
import { icon } from '../shared/icons.js';
import { moveInCard } from './navigation.js';
import { rowView } from './row.view.js';
import { columnClass, type CardActions, type CardScene } from './scene.js';

const isWide = ({ seats }: CardScene): boolean => seats.length > 2;

const unseenNote = (words: Words, key: 'inTurn' | 'leader') =>
  html`<span class="unseen">, ${words.say(key)}</span>`;

function heading(scene: CardScene, seat: number): TemplateResult {
  const { words, seats, marks } = scene;
  const { name } = seats[seat];
  const shown = words.name(seats, seat);
  // In a narrow column "Player 10" would lose its number, so it shows as "P10".
  const short = isWide(scene) && !name ? shown.replace(/^(.).* (\d+)$/u, '$1$2') : shown;
  return html`<th scope="col" part="seat" class=${columnClass(scene, seat)} title=${name || shown}>
    ${
      short === shown
        ? shown
        : html`<span aria-hidden="true">${short}</span><span class="unseen">${shown}</span>`
    }${!marks.winners && seat === scene.seat ? unseenNote(words, 'inTurn') : nothing}
  </th>`;
}

function totals(scene: CardScene): TemplateResult[] {
  const { words, cards, marks } = scene;
  const leaders = marks.winners ?? leadersOf(cards);
  return cards.map((card, seat) => {
    const isCrowned = leaders.length < cards.length && leaders.includes(seat);
    return html`<td part="total" class=${columnClass(scene, seat)}>
      ${isCrowned ? icon('crown') : nothing}${words.number(totalOf(card))}
      ${isCrowned ? unseenNote(words, 'leader') : nothing}
    </td>`;
  });
}

/** The whole card, as a table with a heading for each seat and each box. */
export function paperView(scene: CardScene, actions: CardActions): TemplateResult {
  const { words, seats, rules } = scene;
  const scrolls = isWide(scene);
  return html`<div
    class="paper ${scrolls ? 'scrolls' : ''}"
    role=${scrolls ? 'group' : nothing}
    aria-label=${scrolls ? words.say('scorecard') : nothing}
    tabindex=${scrolls ? 0 : nothing}
    @keydown=${moveInCard}
  >
    <table aria-label=${words.say('scorecard')}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${words.say('box')}</span></th>
          ${seats.map((_, seat) => heading(scene, seat))}
        </tr>
      </thead>
      <tbody>
        ${boxesOf(rules).map((box) => rowView(scene, actions, box))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${words.say('total')}</th>
          ${totals(scene)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}
