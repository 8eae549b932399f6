import type { Chunk } from '../../ui/base/chunk.js';
import { LazyPlugin, type Feature } from '../../ui/feature.js';

export const labels = { help: 'How to play' };

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    help: typeof labels & (typeof import('./texts.js'))['english'];
  }
}

const ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.4 9.5c.3-3.3 5.3-3 5.2 0 0 1.9-2.6 1.9-2.6 4M12 16.7v.1';

/** The panel that explains the rules in force. */
export const help =
  (chunk: Chunk<typeof import('./plugin.js')>): Feature =>
  (widget) => ({
    texts: [labels],
    panels: () => [{ name: 'help', label: 'help', icon: ICON, place: 'menu', order: 50 }],
    lazy: new LazyPlugin(chunk, ({ helpPlugin }) => helpPlugin(widget)),
  });
