import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { readSeats, tableKey, type BaseRecord, type Table } from '../../core/game/table.js';
import { knownNames } from '../../storage/names.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import { SaveSync } from '../../storage/sync/save-sync.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import type { Setup } from './props.js';
import { setupView } from './setup.view.js';

/** The form for a new game. */
export class SetupPanel extends PanelElement {
  /** The game in hand, whose seats and rules the form starts from. */
  @property({ attribute: false }) record!: BaseRecord;

  @state() private setup!: Setup;

  protected override willUpdate(): void {
    this.setup ??= { seats: this.record.seats, rules: this.record.rules };
  }

  protected override render(): TemplateResult {
    const { selection, storage } = this.widget;
    const { words, setup, record } = this;
    const table = this.#table;
    // A game is found again by its people and rules, so one whose seats have changed cannot be.
    const canReturn =
      !selection.isHere(table) && tableKey(selection.tableNow) === tableKey(selection.sync.table);
    return setupView({
      words,
      setup,
      hasDice: storage.kind.name === 'game',
      knownNames: knownNames(storage.store),
      otherRules: [record.rules, selection.config.table.rules],
      warning: isUnderway(storage.kind, record) ? (canReturn ? 'staysBehind' : 'abandon') : undefined,
      waiting: this.#waitingAt(table),
      amend: (change) => (this.setup = { ...this.setup, ...change(this.setup) }),
      start: () => this.#play((chosen) => this.widget.selection.blankAt(chosen)),
      resume: () => this.#play((chosen) => this.#waitingAt(chosen)),
    });
  }

  get #table(): Table {
    const { rules, seats } = this.setup;
    return { rules, seats: readSeats(seats), seed: this.widget.selection.sync.table.seed };
  }

  /** The unfinished game at a table other than the one on show. */
  #waitingAt(table: Table): BaseRecord | undefined {
    const { selection, storage } = this.widget;
    if (selection.isHere(table)) return undefined;
    const { record } = new SaveSync(storage, table, selection.blankAt);
    return isUnderway(storage.kind, record) ? record : undefined;
  }

  #play(gameAt: (table: Table) => BaseRecord | undefined): void {
    const { widget } = this;
    widget.settle();
    const table = this.#table;
    const game = gameAt(table);
    if (!game || widget.isRemote || widget.dialog.first?.name !== 'setup') return;
    widget.dialog.close();
    widget.restart(game, widget.selection.choose(table));
  }
}
