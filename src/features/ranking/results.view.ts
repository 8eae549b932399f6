import { html, type TemplateResult } from 'lit';
import type { Day } from '../../core/days/day.js';
import { dateFormat } from '../../ui/texts/dates.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import type { RankingLoader } from './ranking-loader.js';
import { rankingView } from './ranking.view.js';

export function dayText(words: Words, day: Day, number: number | undefined): string {
  const date = dateFormat(words, { day: 'numeric', month: 'long' })(day);
  return number ? words.say('rankingDay', { number: String(number), date }) : date;
}

/** The ranking, or why it is not there. */
export function resultsView(words: Words, { current, refresh }: RankingLoader): TemplateResult {
  const { results, failure } = current;
  if (results) return rankingView(words, results.ranking, results.dealt?.secret !== null);
  if (!failure) return html`<p class="none">${words.say('loading')}</p>`;
  return html`<p class="none">${words.say('rankingUnreachable')}</p>
    <div class="buttons">${textButton(words, 'retry', refresh)}</div>`;
}
