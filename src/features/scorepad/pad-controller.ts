import { copy } from '../../core/game/state.js';
import type { Table } from '../../core/game/table.js';
import { padStateOf, type PadRecord, type PadState } from '../../core/pad/record.js';
import { PAD_KIND } from '../../storage/records/pad-kind.js';
import type { ChunkLoader } from '../../ui/base/chunk-loader.js';
import type { WidgetHost } from '../../ui/feature.js';
import { WidgetController } from '../../ui/widget/widget-controller.js';
import { LocalPad, type PadCommand } from './local-pad.js';

/** A pad's match and its features. */
export class PadController extends WidgetController<PadRecord, PadState, LocalPad> {
  readonly #describedTable: () => Table;

  constructor(host: WidgetHost, chunks: ChunkLoader, describedTable: () => Table) {
    super({
      host,
      chunks,
      kind: PAD_KIND,
      stateOf: (record) => copy(padStateOf(record)),
      createMatch: (sync) => new LocalPad(sync),
    });
    this.#describedTable = describedTable;
  }

  get describedTable(): Table {
    return this.#describedTable();
  }

  play(command: PadCommand): boolean {
    this.settle();
    return this.match.play(command);
  }
}
