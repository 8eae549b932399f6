import { html, nothing, type TemplateResult } from 'lit';
import { openBoxes } from '../../core/rules/card.js';
import { holdsFor } from '../../core/rules/dice.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts } from '../../ui/views/buttons.js';
import { diceStrip } from '../../ui/views/pips.js';
import { turnOfMistake, type Mistake, type ReviewActions, type ReviewProps } from './props.js';
import { mistakeMoveText, signed, whyText } from './wording.js';

function comparison(words: Words, { prospects }: Mistake): TemplateResult {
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

/** One decision: what was open, what was played, and why another move was better. `list` names where it is shown. */
export function mistakeView(
  { words, record }: ReviewProps,
  actions: ReviewActions,
  mistake: Mistake,
  list: string,
): TemplateResult {
  const { seat, round, roll, dice, played, better, cost, forWin } = mistake;
  const named = (move: Mistake['played']) => mistakeMoveText(words, record, mistake, move);
  const open = openBoxes(turnOfMistake(record, mistake).cards[seat], record.rules).map((box) =>
    words.say(box),
  );
  const place = `${list}-${seat}-${round}-${roll}`;
  const at = words.say('decisionAt', { round, roll });
  return html`<div class="mistake ${forWin ? 'traded' : ''}">
    <p class="mistake-head">
      ${diceStrip(words, dice, played.type === 'roll' ? holdsFor(played.keep, dice) : [])}
      <small id=${place}>${at}</small>
      <b>${signed(words, -cost)}</b>
    </p>
    <p><small>${words.say('openBoxes', { boxes: words.list(open) })}</small></p>
    <p>
      ${words.say('decisionPlayed', { move: named(played) })}
      <b class="advice"
        >${forWin ? words.say('decisionTraded') : words.say('decisionBetter', { move: named(better) })}</b
      >
    </p>
    ${
      forWin
        ? nothing
        : html`<p>${whyText(words, mistake)}</p>
            ${comparison(words, mistake)}
            <button
              class="button"
              part=${buttonParts('tryAgain')}
              aria-describedby=${place}
              @click=${(press: Event) => actions.tryAgain(mistake, press)}
            >
              ${words.say('tryAgain')}
            </button>`
    }
  </div>`;
}
