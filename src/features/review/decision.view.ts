import { html, nothing, type TemplateResult } from 'lit';
import { openBoxes } from '../../core/rules/card.js';
import { holdsFor } from '../../core/rules/dice.js';
import type { Move } from '../../core/rules/position.js';
import { whyText } from '../../ui/puzzle/wording.js';
import { moveTextAt, toTenths } from '../../ui/texts/move-text.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts } from '../../ui/views/buttons.js';
import { withDiceRuns } from '../../ui/views/dice-runs.js';
import { diceStrip } from '../../ui/views/pips.js';
import { positionOf, type ReviewActions, type ReviewProps, type SeatDecision } from './props.js';

/** A decision can be shown in several lists at once, so its id names the list. */
const idOf = ({ seat, round, roll }: SeatDecision, list: string): string =>
  `${list}-${seat}-${round}-${roll}`;

function comparison(words: Words, { prospects }: SeatDecision): TemplateResult {
  const points = (value: number) => words.number(value, { minimumFractionDigits: 1 });
  const row = (move: 'played' | 'better') =>
    html`<tr class=${move}>
      <th scope="row">${words.say(`${move}Move`)}</th>
      <td>${points(prospects[move].now)}</td>
      <td>${points(prospects[move].later)}</td>
    </tr>`;
  return html`<table class="comparison">
    <tr>
      <th scope="col">${words.say('meanPoints')}</th>
      <th scope="col">${words.say('thisTurn')}</th>
      <th scope="col">${words.say('laterTurns')}</th>
    </tr>
    ${row('played')} ${row('better')}
  </table>`;
}

/** The dice, what was played, and why another move was better, if one was. */
export function decisionSummary(
  { words, record }: ReviewProps,
  decision: SeatDecision,
  list: string,
): TemplateResult {
  const { round, roll, dice, played, better, toWin, cost, forWin } = decision;
  const named = (move: Move) => ({
    move: moveTextAt(words, record.rules, positionOf(record, decision), move),
  });
  const advice = forWin
    ? html`<p class="why">${words.say('decisionTraded')}</p>`
    : html`<p class="advice">${withDiceRuns(words.say('decisionBetter', named(better)))}</p>
        <p class="why">
          ${whyText(words, decision)} ${toWin ? words.say('puzzleToWin', named(toWin)) : nothing}
        </p>`;
  return html`<p class="decision-head">
      ${diceStrip(words, dice, played.type === 'roll' ? holdsFor(played.keep, dice) : [])}
      <span>
        ${forWin ? nothing : html`<b>${words.points(-toTenths(cost))}</b>`}
        <small id=${idOf(decision, list)}>${words.say('decisionAt', { round, roll })}</small>
      </span>
    </p>
    <p>${withDiceRuns(words.say('decisionPlayed', named(played)))}</p>
    ${advice}`;
}

export const tryAgainButton = (
  words: Words,
  actions: ReviewActions,
  mistake: SeatDecision,
  list: string,
  classes = '',
): TemplateResult =>
  html`<button
    class="button ${classes}"
    part=${buttonParts('tryAgain')}
    aria-describedby=${idOf(mistake, list)}
    @click=${(press: Event) => actions.tryAgain(mistake, press)}
  >
    ${words.say('tryAgain')}
  </button>`;

/** A decision in full, with the boxes that were open and the figures behind the advice. */
export function decisionView(
  props: ReviewProps,
  actions: ReviewActions,
  decision: SeatDecision,
  list: string,
): TemplateResult {
  const { words, record } = props;
  const card = positionOf(record, decision).cards[decision.seat];
  const open = openBoxes(card, record.rules).map((box) => words.say(box));
  return html`<div class="decision ${decision.forWin ? 'traded' : ''}">
    ${decisionSummary(props, decision, list)}
    <p><small>${words.say('openBoxes', { boxes: words.list(open) })}</small></p>
    ${decision.forWin ? nothing : [comparison(words, decision), tryAgainButton(words, actions, decision, list)]}
  </div>`;
}
