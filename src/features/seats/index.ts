import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type Feature } from '../../ui/feature.js';
import { ICONS } from '../../ui/views/icons.js';

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    seats: (typeof import('./texts.js'))['english'];
  }
}

/** The panel that changes who is at the table, in mid-game. */
export const seats =
  (chunk: Chunk<typeof import('./plugin.js')>): Feature =>
  (widget) => ({
    panels: () => [
      {
        name: 'seats',
        label: 'seats',
        icon: ICONS.people,
        place: 'menu',
        order: 40,
        isOffered: !widget.isRemote,
      },
    ],
    lazy: new LazyPlugin(chunk, ({ seatsPlugin }) => seatsPlugin(widget)),
  });
