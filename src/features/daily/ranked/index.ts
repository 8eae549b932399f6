import type { GameMatch } from '../../../core/match/game-match.js';
import type { Chunk } from '../../../ui/base/chunk.js';
import { reportOnce } from '../../../ui/base/events.js';
import { isRanked, type RankedSettings } from '../../../ui/base/ranked-settings.js';
import { LazyPlugin, type GameFeature } from '../../../ui/feature.js';
import { dailyTableOf, type DailySettings } from '../daily-table.js';
import { blankTry, UNKNOWN_SOURCE, waitingMatch } from './waiting.js';

declare module '../../../ui/texts/strings.js' {
  interface TextGroups {
    ranked: (typeof import('./texts.js'))['english'];
  }
}

/** The daily game as a server deals it. It is listed after `daily`, whose tries it takes over. */
export const ranked =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature<DailySettings & RankedSettings> =>
  (game) => {
    const { host } = game;
    const table = dailyTableOf(host);
    const lazy = new LazyPlugin(
      chunk,
      ({ RankedPlugin }) => new RankedPlugin(game, table),
      () => isRanked(host),
    );
    const isLoading = () => isRanked(host) && !lazy.plugin;
    let waiting: GameMatch | undefined;
    table.findSource = () => (isRanked(host) ? (lazy.start()?.source ?? UNKNOWN_SOURCE) : undefined);
    host.addController({
      hostUpdate() {
        if (host.ranked && !isRanked(host))
          reportOnce(host, 'ranked is ignored, as it needs both "daily" and "server"');
      },
    });
    return {
      lazy,
      // Or the local game could be taken for the ranked one.
      remoteMatch: () => (isLoading() ? (waiting ??= waitingMatch(blankTry(table.rules))) : undefined),
      additions: ({ words }) => (game.match === waiting ? { status: [words.say('loading')] } : undefined),
    };
  };
