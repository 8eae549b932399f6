import { html } from 'lit';
import { define } from '../../ui/base/define.js';
import { playerOf } from '../../ui/base/player-controller.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { standingEnglish } from '../../ui/texts/standing.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import { spreadStyles } from '../../ui/views/spread.styles.js';
import { OwnData } from './own-data.element.js';
import { RankingPanel } from './ranking-panel.element.js';
import { rankingStyles } from './ranking.styles.js';
import type { RankingSettings } from './settings.js';
import { english } from './texts.js';

export { RankingSheet } from './ranking-sheet.js';

export function rankingPlugin(game: GameWidget<RankingSettings>): GamePlugin {
  const { host } = game;
  define({ 'generala-own-data': OwnData, 'generala-ranking-panel': RankingPanel });
  return {
    texts: [standingEnglish, english],
    styles: [reportStyles, spreadStyles, rankingStyles],
    panelContent({ name }, { words }) {
      if (name !== 'ranking') return undefined;
      const player = playerOf(host);
      const { daily } = host.state;
      const body = html`<generala-ranking-panel
        .widget=${game}
        .words=${words}
        .player=${player}
        .initialDay=${daily?.ranked ? daily.day : undefined}
      ></generala-ranking-panel>`;
      return { title: words.say('ranking'), body: player && body, isForm: true };
    },
  };
}
