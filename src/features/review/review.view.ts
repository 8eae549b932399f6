import { html, nothing, type TemplateResult } from 'lit';
import { isHere } from '../../core/game/table.js';
import { FACES } from '../../core/rules/dice.js';
import { replay } from '../../core/rules/turns.js';
import type { SeatReview } from '../../core/strategy/review.js';
import type { Words } from '../../ui/texts/words.js';
import { figures } from '../../ui/views/figures.js';
import { diceStrip } from '../../ui/views/pips.js';
import { mistakeView } from './mistake.view.js';
import { mistakesIn, reviewedSeatsOf, type ReviewActions, type ReviewProps } from './props.js';
import { timelineView } from './timeline.view.js';
import { signed } from './wording.js';

const DECISIONS_SHOWN = 3;

/** Luck takes up the rounding, so that the figures shown add up. */
function breakdownView(words: Words, review: SeatReview, isExpected: boolean): TemplateResult {
  const [par, mistakes, traded, total] = [review.par, review.mistakes, review.traded, review.total].map(
    (points) => Math.round(points * 10) / 10,
  );
  const trade: [string, string][] = traded ? [[words.say('traded'), signed(words, -traded)]] : [];
  return figures([
    [words.say('par'), words.number(par)],
    [words.say('luck'), signed(words, total - par + mistakes + traded)],
    [words.say('mistakes'), signed(words, -mistakes)],
    ...trade,
    [words.say(isExpected ? 'expectedTotal' : 'total'), words.number(total)],
  ]);
}

function headline({ words, record, review }: ReviewProps): TemplateResult {
  const reviewed = reviewedSeatsOf(record);
  const isNamed = reviewed.length > 1 || !isHere(record.seats[reviewed[0]]);
  const figure = (seat: number) =>
    html`<span>
      <b>${words.number(Math.round(review.seats[seat].mistakes * 10) / 10)}</b>
      ${isNamed ? words.name(record.seats, seat) : nothing}
    </span>`;
  return html`<p class="given-away"><span>${words.say('givenAwayHere')}</span> ${reviewed.map(figure)}</p>`;
}

function seatView(props: ReviewProps, actions: ReviewActions, seat: number): TemplateResult {
  const { words, record, review, openSeats } = props;
  const own = review.seats[seat];
  const mistakes = mistakesIn(review, seat).slice(0, DECISIONS_SHOWN);
  const onToggle = ({ target }: Event) => actions.setOpen(seat, (target as HTMLDetailsElement).open);
  return html`<details ?open=${openSeats.has(seat)} @toggle=${onToggle}>
    <summary>${words.name(record.seats, seat)}</summary>
    ${timelineView(props, actions, seat)}
    <h3>${words.say('account')}</h3>
    ${breakdownView(words, own, replay(record).result!.instant)}
    <h3>${words.say('costliest')}</h3>
    ${
      mistakes.length
        ? mistakes.map((mistake) => mistakeView(props, actions, mistake, 'costliest'))
        : html`<p>${words.say('noMistakes')}</p>`
    }
    <h3>${words.say('faces')}</h3>
    ${figures(FACES.map((face) => [diceStrip(words, [face]), words.number(own.faces[face - 1])]))}
  </details>`;
}

/** Where the game was won and lost, seat by seat. */
export function reviewView(props: ReviewProps, actions: ReviewActions): TemplateResult {
  const { words, record } = props;
  return html`${headline(props)} ${record.seats.map((_, seat) => seatView(props, actions, seat))}
    <p><small>${words.say('reviewNote')} ${words.say('givenAwayNote')}</small></p>`;
}
