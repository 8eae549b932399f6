import { html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import { boxesOf, totalOf, type Box, type Card } from '../../core/rules/card.js';
import { heldFaces } from '../../core/rules/dice.js';
import { replay, type PlayedTurn } from '../../core/rules/turns.js';
import { instantWinKey, resultText, writtenText } from '../../ui/texts/sentences.js';
import type { Words } from '../../ui/texts/words.js';
import { diceStrip } from '../../ui/views/pips.js';
import { mistakeView } from './mistake.view.js';
import { mistakesIn, turnIndexOf, type Mistake, type ReviewActions, type ReviewProps } from './props.js';
import { signed } from './wording.js';

export function turnTitle(words: Words, { seats, turns }: GameRecord, index: number): string {
  if (index === turns.length) return words.say('reviewEnd');
  const round = Math.floor(index / seats.length) + 1;
  return words.say('reviewTurn', { round, name: words.name(seats, index % seats.length) });
}

/** What a turn came to, or at the end the game. */
export function turnOutcome(words: Words, record: GameRecord, index: number): string {
  const { turns, cards, result } = replay(record);
  const turn: PlayedTurn | undefined = turns[index];
  if (!turn) return resultText(words, record.seats, cards, result!).who;
  return turn.written
    ? writtenText(words, record.seats, turn.seat, turn.written)
    : words.say(instantWinKey(cards[turn.seat]));
}

function cardView(
  { words, record }: ReviewProps,
  seat: number,
  card: Card,
  latest?: Box | null,
): TemplateResult {
  const entry = (points?: number) => {
    if (points === undefined) return html`<span class="unseen">${words.say('boxOpen')}</span>`;
    if (points) return words.number(points);
    return html`<span aria-hidden="true">×</span><span class="unseen">${words.say('scratched')}</span>`;
  };
  return html`<ul
    class="past-card"
    aria-label=${words.say('cardOf', { name: words.name(record.seats, seat) })}
  >
    ${boxesOf(record.rules).map(
      (box) =>
        html`<li class=${box === latest ? 'latest' : ''}>${words.say(box)} <b>${entry(card[box])}</b></li>`,
    )}
  </ul>`;
}

function throwView(words: Words, { throws }: PlayedTurn, roll: number, mistakes: Mistake[]): TemplateResult {
  const { dice, held } = throws[roll - 1];
  const mistake = mistakes.find((mistake) => mistake.roll === roll && !mistake.forWin);
  const kept = roll < throws.length ? heldFaces(dice, held) : undefined;
  return html`<li>
    <small
      >${words.say('reviewRoll', { roll })}
      ${mistake ? html`<b>${signed(words, -mistake.cost)}</b>` : nothing}</small
    >
    ${diceStrip(words, dice, kept && held)}
    ${kept ? html`<span class="unseen">${words.say(kept.length ? 'kept' : 'keptNone', { dice: words.dice(kept) })}</span>` : nothing}
  </li>`;
}

/** One turn with its dice, and the card as that turn left it. At the end it is the card of `ownSeat`. */
export function turnView(
  props: ReviewProps,
  actions: ReviewActions,
  ownSeat: number,
  index: number,
): TemplateResult {
  const { words, record, review } = props;
  const { turns, cards: lastCards } = replay(record);
  const turn: PlayedTurn | undefined = turns[index];
  const cards = turns[index + 1]?.cards ?? lastCards;
  const seat = turn?.seat ?? ownSeat;
  const mistakes = mistakesIn(review, seat)
    .filter((mistake) => turnIndexOf(record, mistake) === index)
    .sort((a, b) => a.roll - b.roll);
  const throws = turn?.throws.map((_, index) => throwView(words, turn, index + 1, mistakes));
  return html`<div class="past-turn">
    ${
      throws
        ? html`<ol class="throws">
            ${throws}
          </ol>`
        : nothing
    }
    <p class="turn-outcome">${turnOutcome(words, record, index)}</p>
    ${cardView(props, seat, cards[seat], turn?.box)}
    <p class="past-totals">
      ${cards.map((card, each) => html`<span>${words.name(record.seats, each)} <b>${words.number(totalOf(card))}</b> </span>`)}
    </p>
    ${mistakes.map((mistake) => mistakeView(props, actions, mistake, `turn${ownSeat}`))}
  </div>`;
}
