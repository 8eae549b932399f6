import { tableKey } from '../../core/game/table.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import type { Chunk } from '../../ui/base/chunk.js';
import { sameRecord, type Panel } from '../../ui/dialog/panel.js';
import { LazyPlugin, type Feature } from '../../ui/feature.js';

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    setup: (typeof import('./texts.js'))['english'];
  }
}

/** With the attribute `setup`, visitors choose the seats and the rules of a new game. */
export const setup =
  (chunk: Chunk<typeof import('./plugin.js')>): Feature =>
  (widget) => {
    const { host, dialog } = widget;
    const awaitsChoice = () => widget.selection.awaitsChoice && !widget.isRemote;
    const panel = (): Panel => {
      const { record } = widget.match;
      // In mid-game it must outlast the computer's moves.
      return { name: 'setup', ...(!isUnderway(widget.storage.kind, record) && sameRecord(record)) };
    };
    return {
      lazy: new LazyPlugin(
        chunk,
        ({ setupPlugin }) => setupPlugin(widget),
        () => host.setup && !host.hasUpdated && awaitsChoice(),
      ),
      panels: () => [
        {
          name: 'setup',
          label: 'newGame',
          isOffered: widget.selection.config.hasSetup && !widget.isRemote,
          open: panel,
        },
      ],
      onNewGame: () => widget.showPanel('setup'),
      onSelected(before) {
        const { config } = widget.selection;
        widget.selection.rememberForWindow();
        if (config.hasSetup === before?.hasSetup && tableKey(config.table) === tableKey(before.table)) return;
        if (awaitsChoice()) dialog.open(panel());
        else if (dialog.first?.name === 'setup') dialog.close();
      },
    };
  };
