import { html, nothing, type TemplateResult } from 'lit';
import { sum } from '../../core/rules/dice.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import { rivalriesOf, streaksOf, type Rivalry } from './progress.js';
import type { StatsActions, StatsProps } from './props.js';

const [WIDTH, HEIGHT] = [140, 44];
/** A few games are drawn as narrow bars, with space for those to come. */
const FEWEST_BARS = 10;

function rivalryRow(words: Words, { level, won, lost }: Rivalry): TemplateResult {
  const share = won + lost ? (100 * won) / (won + lost) : 0;
  return html`<tr>
    <th scope="row">
      ${words.say(level)}
      <svg class="share" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
        <rect width=${share} height="1" />
      </svg>
    </th>
    <td>${words.number(won)}</td>
    <td>${words.number(lost)}</td>
  </tr>`;
}

function streakView({ words, games, whose }: StatsProps): unknown {
  if (!games.some(({ game: { seats } }) => seats.length > 1 && whose(seats) !== undefined)) return nothing;
  const { current, longest } = streaksOf(
    games.map(({ game }) => game),
    whose,
  );
  return html`<p class="streak">
    <b>${words.say('streak', { count: current })}</b>
    ${longest > current ? html`<small>${words.say('longestStreak', { count: longest })}</small>` : nothing}
  </p>`;
}

function rivalriesView({ words, tallies, whose }: StatsProps): unknown {
  const rivalries = rivalriesOf(tallies, whose);
  if (!rivalries.some(({ won, lost }) => won + lost)) return nothing;
  const hasMetSeveral = tallies.some(
    ({ seats }) => seats.filter(({ level }) => level).length > 1 && whose(seats) !== undefined,
  );
  return html`<table class="rivalries">
      <tr>
        <th scope="col">${words.say('against')}</th>
        <th scope="col">${words.say('againstWon')}</th>
        <th scope="col">${words.say('againstLost')}</th>
      </tr>
      ${rivalries.map((rivalry) => rivalryRow(words, rivalry))}
    </table>
    ${hasMetSeveral ? html`<p><small>${words.say('againstNote')}</small></p>` : nothing}`;
}

function barsView(
  words: Words,
  name: 'trendTotals' | 'trendGivenAway',
  values: (number | undefined)[],
): TemplateResult {
  const known = values.filter((value) => value !== undefined);
  const isWhole = known.length === values.length;
  const top = Math.max(1, ...known);
  const pitch = WIDTH / Math.max(FEWEST_BARS, values.length);
  const bar = (value: number | undefined, index: number) =>
    value === undefined
      ? ''
      : `M${index * pitch} ${HEIGHT}v${-Math.max(1, (HEIGHT * value) / top)}h${pitch * 0.75}V${HEIGHT}z`;
  const bars = values.map(bar);
  const summary = isWhole
    ? words.say('trendSummary', { last: known.at(-1), mean: sum(known) / known.length })
    : words.say('thinking');
  const listed = words.say('trendValues', { values: words.list(known.map((value) => words.number(value))) });
  return html`<figure>
    <figcaption>${words.say(name)} <small>${summary}</small></figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${isWhole ? listed : summary}>
      <path d=${bars.slice(0, -1).join('')} />
      <path class="last-bar" d=${bars.at(-1)!} />
    </svg>
  </figure>`;
}

function givenAwayView({ words, trend, lacksSolver }: StatsProps, actions: StatsActions): TemplateResult {
  const values = trend.map(({ givenAway }) => givenAway);
  if (!lacksSolver || !values.includes(undefined)) return barsView(words, 'trendGivenAway', values);
  return html`<figure>
    <figcaption>${words.say('trendGivenAway')} <small>${words.say('missing')}</small></figcaption>
    ${textButton(words, 'retry', actions.retry)}
  </figure>`;
}

function trendView(props: StatsProps, actions: StatsActions): unknown {
  const { words, trend, person, isPad } = props;
  if (!trend.length) return nothing;
  return html`<h3 tabindex="-1" class="trend-title">
      ${words.say(person ? 'personTrend' : 'trend', { count: trend.length })}
    </h3>
    <div class="trends">
      ${barsView(
        words,
        'trendTotals',
        trend.map(({ total }) => total),
      )}
      ${isPad ? nothing : givenAwayView(props, actions)}
    </div>`;
}

/** Whether one is getting better: the streak, the score against each level, and the latest games. */
export function progressView(props: StatsProps, actions: StatsActions): TemplateResult {
  const { words, tallies, whose, person, people } = props;
  const isAboutOthers = ({ seats }: (typeof tallies)[number]) =>
    whose(seats) === undefined && seats.some(({ level }) => !level);
  const hasOwnGames = tallies.some(({ seats }) => whose(seats) !== undefined);
  const needsNote = !person && hasOwnGames && (people.length > 1 || tallies.some(isAboutOthers));
  return html`${streakView(props)} ${rivalriesView(props)} ${trendView(props, actions)}
  ${needsNote ? html`<p><small>${words.say('sharedNote')}</small></p>` : nothing}`;
}
