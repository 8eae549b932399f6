import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type GameFeature } from '../../ui/feature.js';

export const labels = { drills: 'Drills' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    drills: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

const ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 12v.1';

/** Positions to practise on. None is from a game under way, so they stay with `hints` off and in a room. */
export const drills =
  (chunk: Chunk<typeof import('./plugin.js')>): GameFeature =>
  (game) => ({
    texts: [labels],
    panels: () => [{ name: 'drills', label: 'drills', icon: ICON, place: 'menu', order: 35 }],
    lazy: new LazyPlugin(chunk, ({ drillsPlugin }) => drillsPlugin(game)),
  });
