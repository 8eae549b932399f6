import { html, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.js';
import type { Stats } from '../../match/library/stats.js';
import { textButton } from '../shared/buttons.js';
import { figures } from './figures.js';
import type { Panel, PanelNamed } from './panel.js';

interface StatsActions {
  show(panel: Panel): void;
  clearStats(): void;
}

/** The visitor's record under the rules in force. */
export function statsView(
  { words, stats }: { words: Words; stats: Stats },
  actions: StatsActions,
  { isAsking }: PanelNamed<'stats'>,
): TemplateResult {
  const { best, games, wins, fullCards, fullCardPoints } = stats;
  const clear = () => {
    if (isAsking) actions.clearStats();
    actions.show({ name: 'stats', isAsking: !isAsking });
  };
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
