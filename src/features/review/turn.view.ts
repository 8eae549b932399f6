import { html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import { boxesOf, totalOf, type Box, type Card } from '../../core/rules/card.js';
import { heldFaces } from '../../core/rules/dice.js';
import { replay, type PlayedTurn } from '../../core/rules/turns.js';
import { isMistake } from '../../core/strategy/judge.js';
import { instantWinKey, resultText, writtenText } from '../../ui/texts/sentences.js';
import type { Words } from '../../ui/texts/words.js';
import { diceStrip } from '../../ui/views/pips.js';
import { writtenEntry } from '../../ui/views/report-controls.js';
import { decisionView } from './decision.view.js';
import {
  decisionsIn,
  turnIndexOf,
  type ReviewActions,
  type ReviewProps,
  type SeatDecision,
} from './props.js';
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
  const entry = (points?: number) =>
    points === undefined
      ? html`<span class="unseen">${words.say('boxOpen')}</span>`
      : writtenEntry(words, points);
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

function throwView(
  words: Words,
  { throws }: PlayedTurn,
  roll: number,
  decisions: SeatDecision[],
): TemplateResult {
  const { dice, held } = throws[roll - 1];
  const mistake = decisions.find((decision) => decision.roll === roll && isMistake(decision));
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
  const decisions = decisionsIn(review, seat)
    .filter((decision) => turnIndexOf(record, decision) === index)
    .sort((a, b) => a.roll - b.roll);
  const throws = turn?.throws.map((_, index) => throwView(words, turn, index + 1, decisions));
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
    ${decisions.map((decision) => decisionView(props, actions, decision, `turn${ownSeat}`))}
  </div>`;
}
