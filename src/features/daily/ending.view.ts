import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { bestTotalNote } from '../../ui/game/narration.js';
import type { TurnProps } from '../../ui/props.js';
import { dateFormat } from '../../ui/texts/dates.js';
import { resultSentences } from '../../ui/texts/sentences.js';
import type { Words } from '../../ui/texts/words.js';
import { actionButton, labelOf, type Action } from '../../ui/views/buttons.js';
import { spreadView } from '../../ui/views/spread.view.js';
import { gridOf } from './grid.js';
import { ownSpreadView } from './own-spread.view.js';
import type { Progress } from './source.js';
import type { DailyStatus } from './status.js';
import { challengeText, nextGameText, titleText } from './wording.js';

export interface EndingProps {
  turn: TurnProps;
  status: DailyStatus;
  name: string;
  /** Undefined until it is known. */
  expertTotal: number | undefined;
  isCopied: boolean;
  isRanked: boolean;
  /** The game was seen to end, and was not opened finished. */
  isFresh: boolean;
}

function totalsView({ turn: { words }, status: { shown }, expertTotal }: EndingProps): TemplateResult {
  const { state, seat, total } = shown;
  const expert = html`<div class="expert">
    <dt>${words.say('endingExpert')}</dt>
    <dd>${expertTotal === undefined ? '…' : words.number(expertTotal)}</dd>
  </div>`;
  return html`<dl class="totals">
    <div class="own">
      <dt>${words.name(state.seats, seat)}</dt>
      <dd>${words.number(total)}</dd>
    </div>
    ${state.result?.instant ? nothing : expert}
  </dl>`;
}

/** The card says the same in full, so a screen reader is spared it. */
const gridView = ({ shown }: DailyStatus): TemplateResult =>
  html`<div class="marks" aria-hidden="true">
    ${gridOf(shown).map((row) => html`<span>${row.map((mark) => html`<i class=${mark}></i>`)}</span>`)}
  </div>`;

function notesOf({ turn, status }: EndingProps): string[] {
  const { words, state } = turn;
  const { counts, result } = status;
  const [headline, who, how] = resultSentences(words, state);
  const outcome = state.result?.instant ? `${headline} ${who}` : state.seats.length > 1 && `${who} · ${how}`;
  const best = bestTotalNote(turn);
  const standing = counts
    ? [
        ...(result?.notes ?? []),
        (state.assisted || (turn.bestBefore > 0 && best === words.say('newBest'))) && best,
      ]
    : [result ? words.say('resultStands', { total: result.total }) : words.say('practiceNote')];
  return [challengeText(words, status), outcome, ...standing].flatMap((text) => text || []);
}

function figuresView(words: Words, { days, streak, bestStreak }: Progress): TemplateResult {
  const figures = [
    ['daysPlayed', Object.values(days).filter((total) => total !== null).length],
    ['currentStreak', streak],
    ['bestStreak', bestStreak],
  ] as const;
  return html`<dl class="streaks">
    ${figures.map(
      ([key, value]) =>
        html`<div>
          <dt>${words.say(key)}</dt>
          <dd>${words.number(value)}</dd>
        </div>`,
    )}
  </dl>`;
}

const spreadsView = (words: Words, { progress, result }: DailyStatus): TemplateResult =>
  html`<div class="spreads">
    ${result?.spread && spreadView(words, result.spread, result.total, { title: 'rankingSpread', band: 'rankingBand' })}
    ${ownSpreadView(words, progress, result?.total)}
  </div>`;

/** When the next game comes, or its button if it is here, and then all other buttons. */
function nextView({ turn: { words, actions }, status, isCopied }: EndingProps): TemplateResult {
  const named = (name: string) => actions.filter((action) => action.name === name);
  const countdown = nextGameText(words, status);
  const waiting = countdown ? [] : named('today');
  const leading = [
    ...named('share'),
    ...named('copy'),
    ...named('ranking').filter(({ place }) => place === 'result'),
  ];
  const others = [
    ...actions.filter((action) => action.place === 'result' && ![...waiting, ...leading].includes(action)),
    ...named('sheet').map((action): Action => ({ ...action, label: 'endingCard' })),
  ];
  const button = (action: Action, classes = '') => {
    const label = isCopied && action.name === 'copy' ? words.say('copied') : labelOf(words, action);
    return keyed(action.name, actionButton(words, action, `button ${classes}`, label));
  };
  return html`<div class="next">
    ${waiting.length ? button(waiting[0]) : html`<p>${countdown}</p>`}
    <div class="leading">${leading.map((action, index) => button(action, index ? '' : 'primary'))}</div>
    <div class="others">${others.map((action) => button(action))}</div>
  </div>`;
}

/** The end of a daily game. `extra` is the page's own content. */
export function endingView(props: EndingProps, extra: unknown): TemplateResult {
  const { turn, status, name, isFresh, isRanked } = props;
  const { words } = turn;
  const date = dateFormat(words, { day: 'numeric', month: 'long' })(status.day!);
  return html`<div
    class="result ending ${isFresh ? 'fresh' : ''} ${isRanked ? 'ranked' : ''}"
    part="result"
    role="group"
    aria-label=${words.say('gameOver')}
    tabindex="-1"
  >
    <div class="summary">
      <div class="score">
        <p class="masthead">
          <strong>${titleText(words, name, status.number)}</strong>
          <span>${status.counts ? date : words.say('dailyPractice', { date })}</span>
        </p>
        ${totalsView(props)} ${gridView(status)}
      </div>
      <div class="notes">${notesOf(props).map((text) => html`<p>${text}</p>`)}</div>
      <div class="so-far">
        ${status.progress && figuresView(words, status.progress)} ${spreadsView(words, status)}
      </div>
      ${nextView(props)}
    </div>
    ${extra}
  </div>`;
}
