import { html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../game/record.js';
import { moveText } from '../../i18n/sentences.js';
import type { Words } from '../../i18n/words.js';
import { FACES } from '../../rules/dice.js';
import type { Move } from '../../rules/position.js';
import { scoreOf } from '../../rules/scoring.js';
import { replay } from '../../rules/turns.js';
import type { Decision, Review, SeatReview } from '../../strategy/review.js';
import { diceStrip } from '../shared/pips.js';
import { figures } from './figures.js';

const DECISIONS_SHOWN = 3;

const signed = (words: Words, value: number): string => words.number(value, { signDisplay: 'exceptZero' });

/** Luck takes up the rounding, so that the figures shown add up. */
function account(words: Words, review: SeatReview, isExpected: boolean): TemplateResult {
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

function chart(words: Words, chances: number[]): TemplateResult {
  const line = chances
    .map((chance, turn) => `${(turn * 300) / (chances.length - 1)} ${60 - chance * 60}`)
    .join(' ');
  const [start, low, high, end] = [
    chances[0],
    Math.min(...chances),
    Math.max(...chances),
    chances.at(-1)!,
  ].map((chance) => words.percent(chance));
  const range = words.say('chartRange', { start, low, high, end });
  return html`<h3>${words.say('chart')}</h3>
    <svg class="chart" viewBox="0 0 300 60" role="img" aria-label=${range}>
      <path class="area" d="M0 60 ${line}V60z" />
      <path class="even" d="M0 30h300" />
      <path d="M${line}" />
    </svg>
    <p aria-hidden="true"><small>${range}</small></p>`;
}

function decisionView(words: Words, record: GameRecord, seat: number, decision: Decision): TemplateResult {
  const { round, roll, dice, played, better, cost, forWin } = decision;
  const card = replay(record).turns[(round - 1) * record.seats.length + seat].cards[seat];
  const named = (move: Move) => moveText(words, move, (box) => scoreOf(box, dice, roll, card, record.rules));
  return html`<div class="entry">
    <p class="strips">
      ${diceStrip(words, dice)} <small>${words.say('decisionAt', { round, roll })}</small>
      <b>${signed(words, -cost)}</b>
    </p>
    <p>
      ${words.say('decisionPlayed', { move: named(played) })}
      <b>${forWin ? words.say('decisionTraded') : words.say('decisionBetter', { move: named(better) })}</b>
    </p>
  </div>`;
}

interface ReviewScene {
  words: Words;
  record: GameRecord;
  /** None until it is worked out. */
  review: Review | undefined;
}

/** Where the game was won and lost, seat by seat. */
export function reviewView({ words, record, review: whole }: ReviewScene): TemplateResult {
  if (!whole) return html`<p>${words.say('thinking')}</p>`;
  const { seats, chances } = whole;
  const firstPerson = Math.max(
    0,
    record.seats.findIndex(({ level }) => !level),
  );
  const seatView = (review: SeatReview, seat: number) => {
    const decisions = review.decisions.filter(({ cost }) => cost >= 0.05).slice(0, DECISIONS_SHOWN);
    return html`<details ?open=${seat === firstPerson || seats.length === 2}>
      <summary>${words.name(record.seats, seat)}</summary>
      ${account(words, review, replay(record).result!.instant)}
      ${
        chances.length
          ? chart(
              words,
              chances.map((all) => all[seat]),
            )
          : nothing
      }
      <h3>${words.say('costliest')}</h3>
      ${
        decisions.length
          ? decisions.map((decision) => decisionView(words, record, seat, decision))
          : html`<p>${words.say('noMistakes')}</p>`
      }
      <h3>${words.say('faces')}</h3>
      ${figures(FACES.map((face) => [diceStrip(words, [face]), words.number(review.faces[face - 1])]))}
    </details>`;
  };
  return html`${seats.map(seatView)}
    <p><small>${words.say('reviewNote')}</small></p>`;
}
