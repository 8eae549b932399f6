import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.js';
import { openBoxes } from '../../rules/card.js';
import { holdsFor } from '../../rules/dice.js';
import { buttonParts } from '../shared/buttons.js';
import { diceStrip } from '../shared/pips.js';
import { turnOfLesson, type Lesson, type ReviewActions, type ReviewScene } from './review-scene.js';
import { lessonMoveText, signed, whyText } from './review-words.js';

function comparison(words: Words, { prospects }: Lesson): TemplateResult {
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
export function lessonView(
  { words, record }: ReviewScene,
  actions: ReviewActions,
  lesson: Lesson,
  list: string,
): TemplateResult {
  const { seat, round, roll, dice, played, better, cost, forWin } = lesson;
  const named = (move: Lesson['played']) => lessonMoveText(words, record, lesson, move);
  const open = openBoxes(turnOfLesson(record, lesson).cards[seat], record.rules).map((box) => words.say(box));
  const place = `${list}-${seat}-${round}-${roll}`;
  const at = words.say('decisionAt', { round, roll });
  return html`<div class="lesson ${forWin ? 'traded' : ''}">
    <p class="lesson-head">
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
        : html`<p>${whyText(words, lesson)}</p>
            ${comparison(words, lesson)}
            <button
              class="button"
              part=${buttonParts('tryAgain')}
              data-place=${place}
              aria-describedby=${place}
              @click=${() => actions.tryAgain(lesson, place)}
            >
              ${words.say('tryAgain')}
            </button>`
    }
  </div>`;
}
