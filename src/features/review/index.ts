import type { Chunk } from '../../ui/base/chunk.js';
import { sameRecord } from '../../ui/dialog/panel.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';

export const labels = { review: 'Review' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    review: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

/** The review of a finished game: luck, mistakes, and each position to try again. */
export const review =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature =>
  (game) => {
    const open = () => sameRecord(game.match.record);
    return {
      texts: [labels],
      panels: ({ result }) => [
        { name: 'review', label: 'review', place: 'result', order: 40, isEnabled: result !== null, open },
      ],
      lazy: new LazyPlugin(chunk, ({ reviewPlugin }) => reviewPlugin(game)),
    };
  };
