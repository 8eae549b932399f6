import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type Feature, type SolverChunk } from '../../ui/feature.js';

export const labels = { stats: 'Your record' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    stats: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

const ICON = 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8';

/** Statistics, past games and the backup file. Only a game needs the `solver`, for the points given away. */
export const stats =
  (chunk: Chunk<typeof import('./plugin.js')>, solver?: SolverChunk): Feature =>
  (widget) => ({
    texts: [labels],
    panels: () => [{ name: 'stats', label: 'stats', icon: ICON, place: 'menu', order: 30 }],
    lazy: new LazyPlugin(chunk, ({ statsPlugin }) => statsPlugin(widget, solver)),
  });
