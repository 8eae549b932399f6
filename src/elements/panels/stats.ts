import { html } from 'lit';
import { clearStats, readStats } from '../../browser/stats.js';
import type { Table } from '../../game/table.js';
import type { Panel } from '../base/frame.js';
import type { TableElement } from '../base/table-element.js';
import { textButton } from '../shared/buttons.js';
import { figures } from './figures.js';

/** The visitor's record under the rules in force. */
export function statsPanel(host: TableElement<Table>): Panel {
  let isAsking = false;
  const clear = () => {
    if (isAsking) clearStats(host.store, host.record.rules);
    isAsking = !isAsking;
    host.requestUpdate();
  };
  return {
    isSmall: true,
    title: () => host.words.say('stats'),
    body() {
      const { words } = host;
      const { best, games, wins, fullCards, fullCardPoints } = readStats(host.store, host.record.rules);
      return html`${figures([
          [words.say('statsBest'), best ? words.number(best) : '–'],
          [words.say('statsGames'), words.number(games)],
          [words.say('statsWins'), words.number(wins)],
          [words.say('statsMean'), fullCards ? words.number(fullCardPoints / fullCards) : '–'],
        ])}
        <p><small>${words.say('statsNote')}</small></p>
        <div class="buttons">${textButton(words.say(isAsking ? 'statsConfirm' : 'statsClear'), clear)}</div>`;
    },
  };
}
