import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../ui/base/define.js';
import { scrollToLinked } from '../../ui/base/page-address.js';
import { playerOf } from '../../ui/base/player-controller.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import { fieldStyles } from '../../ui/views/fields.styles.js';
import { reportStyles } from '../../ui/views/report.styles.js';
import { LeaguesPanel } from './leagues.element.js';
import { leagueStyles } from './leagues.styles.js';
import { invitedId } from './link.js';
import type { LeagueSettings } from './settings.js';
import { english } from './texts.js';

export function leaguesPlugin(game: GameWidget<LeagueSettings>, isOffered: () => boolean): GamePlugin {
  const { host, dialog } = game;
  define({ 'generala-leagues-panel': LeaguesPanel });

  let followed: string | undefined;
  host.addController({
    hostUpdate() {
      const invited = isOffered() ? invitedId(host) : undefined;
      if (invited !== undefined && invited !== followed) {
        dialog.open({ name: 'leagues' });
        scrollToLinked(host);
      }
      followed = invited;
      if (!isOffered() && dialog.first?.name === 'leagues') dialog.close();
    },
  });

  return {
    texts: [english],
    styles: [fieldStyles, reportStyles, leagueStyles],
    panelContent({ name }, { words }) {
      if (name !== 'leagues') return undefined;
      const player = playerOf(host);
      const element = html`<generala-leagues-panel
        .widget=${game}
        .words=${words}
        .player=${player}
      ></generala-leagues-panel>`;
      // Nothing of one player's stays for the next.
      return { title: words.say('leagues'), body: html`${keyed(player, element)}`, isForm: true };
    },
  };
}
