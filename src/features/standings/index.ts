import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type Feature } from '../../ui/feature.js';

/** The panel with the standings and every seat's column, for a card that cannot show them all. */
export const standings =
  (chunk: Chunk<typeof import('./plugin.js')>): Feature =>
  () => ({
    panels: () => [{ name: 'sheet', label: 'standings', place: 'card' }],
    lazy: new LazyPlugin(chunk, ({ standingsPlugin }) => standingsPlugin),
  });
