import { html, nothing, type TemplateResult } from 'lit';
import { isEditable, playableBoxes, type Box, type Card } from '../../core/rules/card.js';
import { oddStraightIn, scoreOf, type Score } from '../../core/rules/scoring.js';
import { oddStraightText, offerText } from '../texts/sentences.js';
import { icon } from '../views/icons.js';
import { columnClass, type CardActions, type CardProps } from './props.js';

function entry(
  { words, marks: { latest } }: CardProps,
  box: Box,
  seat: number,
  points: number,
): TemplateResult {
  return html`<span class="entry ${latest?.seat === seat && latest.box === box ? 'latest' : ''}">
    ${points ? words.number(points) : html`${icon('scratch')}<span class="unseen">${words.say('scratched')}</span>`}
  </span>`;
}

function offerButton(props: CardProps, actions: CardActions, box: Box, offer?: Score): TemplateResult {
  const { words, dice, rules, marks } = props;
  const isConfirming = box === marks.confirming;
  const servida = offer?.servida ? ' servida' : '';
  const why = offer && box === 'escalera' && oddStraightText(words, dice, rules);
  const label = offer
    ? [offerText(words, box, offer), offer.points ? why : words.points(0)]
    : [words.say(box)];
  const look = [offer?.points && 'scores', box === marks.hinted && 'hinted', isConfirming && 'confirming'];
  const shown = isConfirming ? words.say('scratchAgain') : offer && words.number(offer.points);
  return html`<button
    class="${look.filter(Boolean).join(' ')}${servida}"
    part="box box-${box}${servida}"
    title=${why || nothing}
    aria-label=${[isConfirming && shown, ...label].filter(Boolean).join('. ')}
    ?disabled=${!offer || props.disabled}
    @click=${() => actions.pick({ box })}
  >
    ${servida ? icon('star') : nothing}${shown}
  </button>`;
}

function editButton(props: CardProps, actions: CardActions, box: Box, seat: number): TemplateResult {
  const { words, seats, cards, marks } = props;
  const points = cards[seat][box];
  const isInTurn = seat === props.seat;
  const canEdit = isEditable(box, cards[seat], props.rules);
  const isDue = isInTurn && canEdit && points === undefined;
  const named = { name: words.name(seats, seat), box, entry: points || words.say('scratched') };
  // Tab walks the column in turn, and the arrows reach the others.
  return html`<button
    class=${isDue && !marks.winners ? 'open' : ''}
    part=${isDue ? `box box-${box}` : nothing}
    aria-label=${words.say(points === undefined ? 'cellOpen' : 'cellWritten', named)}
    tabindex=${isInTurn ? 0 : -1}
    ?disabled=${props.disabled || !canEdit}
    @click=${() => actions.pick({ box, seat })}
  >
    ${points === undefined ? nothing : entry(props, box, seat, points)}
  </button>`;
}

/** One box: its name, a note on it, and a cell for each seat. */
export function rowView(props: CardProps, actions: CardActions, box: Box): TemplateResult {
  const { words, rules, cards, dice, marks } = props;
  const card = cards[props.seat] as Card | undefined;
  const isOnOffer = card && dice.length > 0 && !marks.winners && playableBoxes(card, rules).includes(box);
  const offer = isOnOffer ? scoreOf(box, dice, props.roll, card, rules) : undefined;
  const odds = marks.odds?.[box];
  const straight = offer && box === 'escalera' && oddStraightIn(dice, rules);
  const remark = straight ? words.dice(straight) : offer?.servida && words.made(box, true);
  const note = odds ?? remark;
  const cell = (points: number | undefined, seat: number) => {
    if (marks.editable) return editButton(props, actions, box, seat);
    if (points !== undefined) return entry(props, box, seat, points);
    return seat === props.seat && !marks.winners ? offerButton(props, actions, box, offer) : nothing;
  };
  return html`<tr role="row" class=${box}>
    <th role="rowheader" scope="row">
      <div>
        <span part="label">${words.say(box)}</span>
        <small>${note || nothing}</small>
      </div>
    </th>
    ${cards.map((each, seat) => html`<td role="cell" class="${columnClass(props, seat)} ${seat === (marks.winners?.[0] ?? props.seat) ? '' : 'elsewhere'} ${seat === props.seat && box === marks.confirming ? 'asks' : ''}">${cell(each[box], seat)}</td>`)}
  </tr>`;
}
