import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type Feature } from '../../ui/feature.js';

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    seats: (typeof import('./texts.js'))['english'];
  }
}

const ICON =
  'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0M15.5 5.4a3 3 0 0 1 0 5.2M17.5 14.6c2 .6 3.5 2 3.5 4.4';

/** The panel that changes who is at the table, in mid-game. */
export const seats =
  (chunk: Chunk<typeof import('./plugin.js')>): Feature =>
  (widget) => ({
    panels: () => [
      { name: 'seats', label: 'seats', icon: ICON, place: 'bar', order: 40, isOffered: !widget.isRemote },
    ],
    lazy: new LazyPlugin(chunk, ({ seatsPlugin }) => seatsPlugin(widget)),
  });
