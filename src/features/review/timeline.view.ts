import { html, nothing, type TemplateResult } from 'lit';
import { arrowButton } from '../../ui/views/report-controls.js';
import { mistakesIn, turnIndexOf, type ReviewActions, type ReviewProps } from './props.js';
import { turnOutcome, turnTitle, turnView } from './turn.view.js';
import { roughChance } from './wording.js';

const [WIDTH, HEIGHT] = [300, 60];

/** What a chart shows before each turn and at the end. */
interface Series {
  title: string;
  values: number[];
  /** From 0 at the bottom to 1 at the top. */
  heightOf: (value: number) => number;
  /** Where the dashed line runs. */
  even: number;
  textAt: (index: number) => string;
}

/** The chance to win, or with no rival the total to expect. */
function seriesOf({ words, review }: ReviewProps, seat: number): Series {
  if (review.chances.length) {
    const values = review.chances.map((all) => all[seat]);
    const isEnd = (index: number) => index === values.length - 1;
    const textAt = (index: number) =>
      isEnd(index) ? words.percent(values[index]) : roughChance(words, values[index]);
    return {
      title: words.say('chart'),
      values,
      heightOf: (value) => value,
      even: 1 / review.seats.length,
      textAt,
    };
  }
  const { expected: values, par } = review.seats[seat];
  const reach = 1.1 * Math.max(10, ...values.map((value) => Math.abs(value - par)));
  return {
    title: words.say('expectedTotal'),
    values,
    heightOf: (value) => 0.5 + (value - par) / reach / 2,
    even: par,
    textAt: (index) => words.number(Math.round(values[index])),
  };
}

function chartView(
  props: ReviewProps,
  seat: number,
  { values, heightOf, even, textAt }: Series,
): TemplateResult {
  const { words, record, review, steps } = props;
  const x = (index: number) => (index * WIDTH) / (values.length - 1);
  const y = (value: number) => HEIGHT * (1 - heightOf(value));
  const point = (index: number) => `${x(index)} ${y(values[index])}`;
  const line = [...values.keys()].map(point).join(' ');
  const mistakes = mistakesIn(review, seat);
  const range = words.say('chartRange', {
    start: textAt(0),
    end: textAt(values.length - 1),
    low: textAt(values.lastIndexOf(Math.min(...values))),
    high: textAt(values.lastIndexOf(Math.max(...values))),
  });
  const at = x(steps.get(seat) ?? 0);
  return html`<svg
    class="chart"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    preserveAspectRatio="none"
    role="img"
    aria-label=${range}
  >
    <path class="area" d="M0 ${HEIGHT} ${line}V${HEIGHT}z" />
    <path class="even" d="M0 ${y(even)}H${WIDTH}" />
    <path d="M${line}" />
    <path class="cursor" d="M${at} 0V${HEIGHT}" />
    <path
      class="slips"
      d=${mistakes.map((mistake) => `M${point(turnIndexOf(record, mistake))}h.01`).join('')}
    />
    <path class="knob-rim" d="M${at} ${HEIGHT}h.01" />
    <path class="knob" d="M${at} ${HEIGHT}h.01" />
  </svg>`;
}

/** A seat's chart, which is the slider through the game, and the turn that it points at once it has been used. */
export function timelineView(props: ReviewProps, actions: ReviewActions, seat: number): TemplateResult {
  const { words, record, steps, toldSeat } = props;
  const series = seriesOf(props, seat);
  const [step, end] = [steps.get(seat), record.turns.length];
  const index = step ?? 0;
  const title = turnTitle(words, record, index);
  const told = words.say('reviewStep', { turn: title, outcome: turnOutcome(words, record, index) });
  const onInput = (event: Event) => {
    event.stopPropagation();
    actions.step(seat, (event.target as HTMLInputElement).valueAsNumber);
  };
  return html`<div class="chart-head">
      <h3>${series.title}</h3>
      <span>${series.textAt(index)}</span>
    </div>
    <div class="timeline">
      <input
        type="range"
        min="0"
        max=${end}
        .value=${String(index)}
        aria-label=${words.say('reviewSlider')}
        aria-valuetext=${told}
        @input=${onInput}
      />
      ${chartView(props, seat, series)}
    </div>
    <div class="stepper">
      ${arrowButton(words.say('previousTurn'), { way: 'back', part: 'previousTurn', isAtEnd: !index }, () =>
        actions.step(seat, index - 1, true),
      )}
      <b>${step === undefined ? words.say('reviewSlider') : title}</b>
      ${arrowButton(words.say('nextTurn'), { way: 'on', part: 'nextTurn', isAtEnd: index === end }, () =>
        actions.step(seat, (step ?? -1) + 1, true),
      )}
    </div>
    <p class="unseen" role="status">${toldSeat === seat ? told : nothing}</p>
    ${step === undefined ? nothing : turnView(props, actions, seat, step)}`;
}
