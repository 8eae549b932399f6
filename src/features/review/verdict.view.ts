import { html, nothing, type TemplateResult } from 'lit';
import { isHere } from '../../core/game/table.js';
import { replay } from '../../core/rules/turns.js';
import { moveTextAt, toTenths } from '../../ui/texts/move-text.js';
import { instantWinKey } from '../../ui/texts/sentences.js';
import { textButton } from '../../ui/views/buttons.js';
import { pathIcon } from '../../ui/views/icons.js';
import { decisionSummary, tryAgainButton } from './decision.view.js';
import { mistakesIn, reviewedSeatsOf, type ReviewActions, type ReviewProps } from './props.js';
import { costOfMistakes, luckGrade, playGrade, type Grade } from './verdict.js';
import { roughChance } from './wording.js';

const STAR = 'M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z';
const CLOVER =
  'M12 12C3 5 9 0 12 4c3-4 9 1 0 8 7-9 12-3 8 0 4 3-1 9-8 0 9 7 3 12 0 8-3 4-9-1 0-8-7 9-12 3-8 0-4-3 1-9 8 0z';

/** The word beside it says the same. */
const scale = (path: string, grade = 0): TemplateResult =>
  html`<p class="scale">${[1, 2, 3, 4, 5].map((step) => pathIcon(path, step <= grade ? 'earned' : ''))}</p>`;

/** A verdict says "you" only to the one person who played at this device. */
function nameOf({ words, record, verdictSeat }: ReviewProps): string | undefined {
  const isYou = reviewedSeatsOf(record).length === 1 && isHere(record.seats[verdictSeat]);
  return isYou ? undefined : words.name(record.seats, verdictSeat);
}

function playView(props: ReviewProps): TemplateResult {
  const { words, record, review, verdictSeat: seat, missedWins } = props;
  const name = nameOf(props);
  const forPoints = playGrade(record, seat, review.seats[seat]);
  const grade = forPoints === 5 && missedWins.get(seat) ? 4 : forPoints;
  const count = toTenths(costOfMistakes(review.seats[seat]));
  const cost = words.compose('mistakesCost', { count, figure: html`<b>${words.number(count)}</b>` });
  return html`<div class="rating given-away">
    <h3>${words.say(name ? 'howPlayed' : 'howPlayedYou', { name })}</h3>
    <p class="lead">${words.say(grade ? `play${grade}` : 'playTooShort')}</p>
    ${grade ? scale(STAR, grade) : nothing}
    <p>${count ? cost : words.say(grade ? 'noPointsLost' : 'playTooFew')}</p>
  </div>`;
}

function luckWord({ words, record, review }: ReviewProps, seat: number): { grade: Grade; word: string } {
  const { cards, result } = replay(record);
  const grade = luckGrade(record, seat, review.seats[seat]);
  const wonAtOnce = result!.instant && result!.winners.includes(seat);
  return { grade, word: words.say(wonAtOnce ? instantWinKey(cards[seat]) : `luck${grade}`) };
}

function luckSentence({ words, record, review, verdictSeat: seat }: ReviewProps): string {
  const { instant, winners } = replay(record).result!;
  if (instant) return words.say(winners.includes(seat) ? 'luckInstant' : 'luckRivalInstant');
  const luck = Math.round(review.seats[seat].luck);
  if (!luck) return words.say('luckEven');
  return words.say(luck > 0 ? 'luckMore' : 'luckLess', { points: words.points(Math.abs(luck)) });
}

function luckView(props: ReviewProps): TemplateResult {
  const { words, record, verdictSeat: seat } = props;
  const name = nameOf(props);
  const { grade, word } = luckWord(props, seat);
  // For whoever suspects that the dice favour the other side.
  const rival =
    record.seats.length === 2 && !name && !replay(record).result!.instant
      ? words.say('luckOf', {
          name: words.name(record.seats, 1 - seat),
          luck: luckWord(props, 1 - seat).word,
        })
      : undefined;
  return html`<div class="rating luck">
    <h3>${words.say(name ? 'howLucky' : 'howLuckyYou', { name })}</h3>
    <p class="lead">${word}</p>
    ${scale(CLOVER, grade)}
    <p>${luckSentence(props)} ${rival ? html`<small>${rival}</small>` : nothing}</p>
  </div>`;
}

function missedWinView({ words, record, missedWins, verdictSeat }: ReviewProps): unknown {
  const missed = missedWins.get(verdictSeat);
  if (!missed) return nothing;
  const { round, position, toWin } = missed;
  const [chance, other] = [missed.chance, missed.other].map((each) => roughChance(words, each));
  const move = moveTextAt(words, record.rules, position, toWin);
  return html`<p class="missed-win">
    ${words.say('missedWin', { round, dice: words.dice(position.dice), move, chance, other })}
  </p>`;
}

function costliestView(props: ReviewProps, actions: ReviewActions): unknown {
  const { words, review, verdictSeat } = props;
  const [mistake] = mistakesIn(review, verdictSeat);
  const drills = actions.openDrills
    ? textButton(words, 'practise', actions.openDrills, { part: 'drills' })
    : nothing;
  const summary = mistake
    ? html`<div class="decision">
        <h3>${words.say('costliestOne')}</h3>
        ${decisionSummary(props, mistake, 'verdict')}
      </div>`
    : nothing;
  return html`<div class="lesson">
    ${summary} ${missedWinView(props)}
    <div class="buttons">
      ${mistake ? tryAgainButton(words, actions, mistake, 'verdict', 'primary') : nothing} ${drills}
    </div>
  </div>`;
}

function seatPicker({ words, record, verdictSeat }: ReviewProps, actions: ReviewActions): unknown {
  const seats = reviewedSeatsOf(record);
  if (seats.length < 2) return nothing;
  const choice = (seat: number) =>
    html`<label>
      <input
        type="radio"
        name="verdict-seat"
        .checked=${seat === verdictSeat}
        @input=${(event: Event) => event.stopPropagation()}
        @change=${() => actions.showVerdict(seat)}
      />
      <span>${words.name(record.seats, seat)}</span>
    </label>`;
  return html`<div class="seat-picker" role="radiogroup" aria-label=${words.say('seats')}>
    ${seats.map(choice)}
  </div>`;
}

/** How well one seat played, how lucky it was, and the decision that cost it most. */
export const verdictView = (props: ReviewProps, actions: ReviewActions): TemplateResult =>
  html`${seatPicker(props, actions)}
    <div class="verdict">${playView(props)} ${luckView(props)} ${costliestView(props, actions)}</div>`;
