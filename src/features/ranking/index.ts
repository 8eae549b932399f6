import type { Chunk } from '../../ui/base/chunk.js';
import { isRanked } from '../../ui/base/ranked-settings.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';
import type { RankingSettings } from './settings.js';

export const labels = { ranking: 'Ranking' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    ranking: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

export type RankingChunk = Chunk<typeof import('./plugin.js')>;

const ICON = 'M9 20V6h6v14M9 11H3v9h18v-6h-6';

/** The panel with a ranked day's top ten, and with the player's own name there. */
export const ranking =
  (chunk: RankingChunk): GameFeature<RankingSettings> =>
  (game) => ({
    texts: [labels],
    lazy: new LazyPlugin(chunk, ({ rankingPlugin }) => rankingPlugin(game)),
    panels: ({ result, room }) => [
      {
        name: 'ranking',
        label: 'ranking',
        icon: ICON,
        place: result && game.isRemote && !room ? 'result' : 'menu',
        order: 22,
        isOffered: isRanked(game.host),
      },
    ],
  });
