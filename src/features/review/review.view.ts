import { html, type TemplateResult } from 'lit';
import { FACES } from '../../core/rules/dice.js';
import { replay } from '../../core/rules/turns.js';
import { toTenths } from '../../ui/texts/move-text.js';
import { figures } from '../../ui/views/figures.js';
import { diceStrip } from '../../ui/views/pips.js';
import { decisionView } from './decision.view.js';
import { mistakesIn, type ReviewActions, type ReviewProps } from './props.js';
import { timelineView } from './timeline.view.js';
import { costOfMistakes } from './verdict.js';
import { verdictView } from './verdict.view.js';
import { signed } from './wording.js';

const DECISIONS_SHOWN = 3;

type Section = (props: ReviewProps, actions: ReviewActions, seat: number) => TemplateResult;

/** Luck takes up the rounding, so that the figures shown add up. */
const accountView: Section = ({ words, record, review }, _, seat) => {
  const own = review.seats[seat];
  const [par, mistakes, traded, total] = [own.par, costOfMistakes(own), own.traded, own.total].map(toTenths);
  const trade: [string, string][] = traded ? [[words.say('traded'), signed(words, -traded)]] : [];
  return html`<h3>${words.say('account')}</h3>
    <div class="account">
      ${figures([
        [words.say('par'), words.number(par)],
        [words.say('luck'), signed(words, total - par + mistakes + traded)],
        [words.say('mistakes'), signed(words, -mistakes)],
        ...trade,
        [words.say(replay(record).result!.instant ? 'expectedTotal' : 'total'), words.number(total)],
      ])}
    </div>`;
};

const costliestView: Section = (props, actions, seat) => {
  const mistakes = mistakesIn(props.review, seat).slice(0, DECISIONS_SHOWN);
  return html`<h3>${props.words.say('costliest')}</h3>
    ${
      mistakes.length
        ? mistakes.map((mistake) => decisionView(props, actions, mistake, 'costliest'))
        : html`<p>${props.words.say('noMistakes')}</p>`
    }`;
};

const facesView: Section = ({ words, review }, _, seat) =>
  html`<h3>${words.say('faces')}</h3>
    ${figures(FACES.map((face) => [diceStrip(words, [face]), words.number(review.seats[seat].faces[face - 1])]))}`;

/** What an open seat shows. */
export const SECTIONS: Section[] = [timelineView, accountView, facesView, costliestView];

function seatView(props: ReviewProps, actions: ReviewActions, seat: number): TemplateResult {
  const { words, record, openSeats } = props;
  const onToggle = ({ target }: Event) => actions.setOpen(seat, (target as HTMLDetailsElement).open);
  const [timeline, ...rest] = SECTIONS.slice(0, openSeats.get(seat) ?? 0).map((section) =>
    section(props, actions, seat),
  );
  return html`<details ?open=${openSeats.has(seat)} @toggle=${onToggle}>
    <summary>${words.name(record.seats, seat)}</summary>
    <div class="columns">
      <div>${timeline}</div>
      <div>${rest}</div>
    </div>
  </details>`;
}

/** The verdict, and below it each seat's charts and tables. */
export function reviewView(props: ReviewProps, actions: ReviewActions): TemplateResult {
  const { words, record } = props;
  return html`${verdictView(props, actions)}
    <h3 class="in-detail">${words.say('inDetail')}</h3>
    ${record.seats.map((_, seat) => seatView(props, actions, seat))}
    <p><small>${words.say('reviewNote')} ${words.say('givenAwayNote')}</small></p>`;
}
