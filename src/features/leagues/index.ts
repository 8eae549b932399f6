import type { Chunk } from '../../ui/base/chunk.js';
import { LEAGUE_PARAMETER, parameterOf } from '../../ui/base/page-address.js';
import { isRanked } from '../../ui/base/ranked-settings.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';
import { ICONS } from '../../ui/views/icons.js';
import type { LeagueSettings } from './settings.js';

export const labels = { leagues: 'Leagues' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    leagues: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

/** A weekly table of the ranked game among friends. Until it is opened or a link invites, it is a line in the menu. */
export const leagues =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature<LeagueSettings> =>
  (game) => {
    const { host } = game;
    const isOffered = () => isRanked(host);
    const isInvited = () => isOffered() && parameterOf(host.ownerDocument, LEAGUE_PARAMETER) !== null;
    return {
      texts: [labels],
      panels: () => [
        {
          name: 'leagues',
          label: 'leagues',
          icon: ICONS.people,
          place: 'menu',
          order: 15,
          isOffered: isOffered(),
        },
      ],
      lazy: new LazyPlugin(chunk, ({ leaguesPlugin }) => leaguesPlugin(game, isOffered), isInvited),
    };
  };
