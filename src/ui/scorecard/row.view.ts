import { html, nothing, type TemplateResult } from 'lit';
import { isEditable, playableBoxes, type Box, type Card } from '../../core/rules/card.js';
import { oddStraightIn, scoreOf, type Score } from '../../core/rules/scoring.js';
import { oddStraightText, offerText } from '../texts/sentences.js';
import { icon } from '../views/icons.js';
import { columnClass, type CardProps } from './props.js';

function entry(
  { words, options: { latest } }: CardProps,
  box: Box,
  seat: number,
  points: number,
): TemplateResult {
  return html`<span class="entry ${latest?.seat === seat && latest.box === box ? 'latest' : ''}">
    ${points ? words.number(points) : html`${icon('scratch')}<span class="unseen">${words.say('scratched')}</span>`}
  </span>`;
}

function offerButton(props: CardProps, box: Box, offer?: Score): TemplateResult {
  const { words, dice, rules, options } = props;
  const isConfirming = box === options.confirming;
  const servida = offer?.servida ? ' servida' : '';
  const why = offer && box === 'escalera' && oddStraightText(words, dice, rules);
  const label = offer
    ? [offerText(words, box, offer), offer.points ? why : words.points(0)]
    : [words.say(box)];
  const look = [offer?.points && 'scores', box === options.hinted && 'hinted', isConfirming && 'confirming'];
  const shown = isConfirming ? words.say('scratchAgain') : offer && words.number(offer.points);
  return html`<button
    class="${look.filter(Boolean).join(' ')}${servida}"
    part="box box-${box}${servida}"
    title=${why || nothing}
    aria-label=${[isConfirming && shown, ...label].filter(Boolean).join('. ')}
    aria-disabled=${options.awaitsDice || nothing}
    ?disabled=${(!offer && !options.awaitsDice) || props.disabled}
    @click=${() => offer && props.pick({ box })}
  >
    ${servida ? icon('star') : nothing}${shown}
  </button>`;
}

function editButton(props: CardProps, box: Box, seat: number): TemplateResult {
  const { words, seats, cards, options } = props;
  const points = cards[seat][box];
  const isInTurn = seat === props.seat;
  const canEdit = isEditable(box, cards[seat], props.rules);
  const isDue = isInTurn && canEdit && points === undefined;
  const named = { name: words.name(seats, seat), box, entry: points || words.say('scratched') };
  // Tab walks the column in turn, and the arrows reach the others.
  return html`<button
    class=${isDue && !options.winners ? 'open' : ''}
    part=${isDue ? `box box-${box}` : nothing}
    aria-label=${words.say(points === undefined ? 'cellOpen' : 'cellWritten', named)}
    tabindex=${isInTurn ? 0 : -1}
    ?disabled=${props.disabled || !canEdit}
    @click=${() => props.pick({ box, seat })}
  >
    ${points === undefined ? nothing : entry(props, box, seat, points)}
  </button>`;
}

/** One box: its name, a note on it, and a cell for each seat. */
export function rowView(props: CardProps, box: Box): TemplateResult {
  const { words, rules, cards, dice, options } = props;
  const card = cards[props.seat] as Card | undefined;
  const isOnOffer = card && dice.length > 0 && !options.winners && playableBoxes(card, rules).includes(box);
  const offer = isOnOffer ? scoreOf(box, dice, props.roll, card, rules) : undefined;

  const straight = offer && box === 'escalera' && oddStraightIn(dice, rules);
  const remark = straight ? words.dice(straight) : offer?.servida && words.made(box, true);
  const note = options.notes?.[box] ?? remark;
  const cell = (points: number | undefined, seat: number) => {
    if (options.editable) return editButton(props, box, seat);
    if (points !== undefined) return entry(props, box, seat, points);
    return seat === props.seat && !options.winners ? offerButton(props, box, offer) : nothing;
  };
  return html`<tr role="row" class=${box}>
    <th role="rowheader" scope="row">
      <div>
        <span part="label">${words.say(box)}</span>
        <small>${note || nothing}</small>
      </div>
    </th>
    ${cards.map((each, seat) => html`<td role="cell" class="${columnClass(props, seat)} ${seat === (options.winners?.[0] ?? props.seat) ? '' : 'elsewhere'} ${seat === props.seat && box === options.confirming ? 'asks' : ''}">${cell(each[box], seat)}</td>`)}
  </tr>`;
}
