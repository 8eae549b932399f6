import { html, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.js';
import type { Stats } from '../../match/library/stats.js';
import { textButton } from '../shared/buttons.js';
import { figures } from './figures.js';

/** The visitor's record under the rules in force. */
export function recordView(
  { words, stats, isAsking }: { words: Words; stats: Stats; isAsking: boolean },
  { clear }: { clear: () => void },
): TemplateResult {
  const { best, games, wins, fullCards, fullCardPoints } = stats;
  return html`${figures([
      [words.say('statsBest'), best ? words.number(best) : '–'],
      [words.say('statsGames'), words.number(games)],
      [words.say('statsWins'), words.number(wins)],
      [words.say('statsMean'), fullCards ? words.number(fullCardPoints / fullCards) : '–'],
    ])}
    <p><small>${words.say('statsNote')}</small></p>
    <div class="buttons">
      ${textButton(words, isAsking ? 'statsConfirm' : 'statsClear', clear, { part: 'clearStats' })}
    </div>`;
}
