import type { GameState } from '../../core/game/state.js';
import type { Chunk } from '../../ui/base/chunk.js';
import { sameRecord } from '../../ui/dialog/panel.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';
import { DailyTable, type DailySettings } from './daily-table.js';

export const labels = { share: 'Share' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    daily: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

declare module '../../ui/feature.js' {
  interface FeatureMethods {
    shareResult(): Promise<boolean>;
  }
}

/** The daily game, challenges by link, and sharing a result. The table is chosen at once, as `state` needs it. */
export const daily =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature<DailySettings> =>
  (game) => {
    const table = new DailyTable(game);
    const lazy = new LazyPlugin(
      chunk,
      ({ DailyPlugin }) => new DailyPlugin(game, table),
      () => game.host.daily || table.isShared,
    );
    const isOffered = () =>
      table.isShared && (!game.isRemote || table.source?.dayOfTry(game.match.record) !== undefined);
    async function shareResult(): Promise<boolean> {
      game.settle();
      if (!isOffered() || !game.match.state.result) return false;
      // Safari opens a share sheet only straight from a press, so nothing is awaited that is here already.
      const plugin = lazy.start() ?? (await lazy.load().catch(() => undefined));
      return plugin?.share('share') ?? false;
    }
    const action = ({ result }: GameState) =>
      ({ name: 'share', label: 'share', isOffered: isOffered(), isEnabled: result !== null }) as const;
    return {
      texts: [labels],
      lazy,
      methods: { shareResult },
      configure: (config) => ({ ...config, ...table.config }),
      describe(record) {
        const daily = game.host.daily && lazy.start()?.dailyStateOf(record);
        return daily ? { daily } : {};
      },
      actions: (state) => [{ ...action(state), place: 'result', order: 30, run: shareResult }],
      panels: (state) => [{ ...action(state), open: () => sameRecord(game.match.record) }],
    };
  };
