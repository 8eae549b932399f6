import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { readSeats, tableKey, type BaseRecord, type Table } from '../../core/game/table.js';
import { withoutIdleRules } from '../../core/rules/applies.js';
import { presetOf, rulesKey, type Rules } from '../../core/rules/rules.js';
import { knownNames } from '../../storage/names.js';
import { distinctRules, rulesInHistory } from '../../storage/played-rules.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import { savedTables } from '../../storage/saves/saved-tables.js';
import { SaveSync } from '../../storage/sync/save-sync.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import type { Setup } from './props.js';
import { setupView } from './setup.view.js';

/** The most sets of house rules from earlier games that are offered. */
const HOUSE_RULES_OFFERED = 8;

/** The form for a new game. */
export class SetupPanel extends PanelElement {
  /** The game in hand, whose seats and rules the form starts from. */
  @property({ attribute: false }) record!: BaseRecord;
  @property({ attribute: false }) loss?: string;
  @property({ attribute: false }) otherRulesNote?: string;

  @state() private setup!: Setup;
  /** Start found a game that another window began after the form was filled in. */
  @state() private foundId?: string;

  /** The game that the form said Start would replace, when the visitor last changed it. */
  #warnedId?: string;
  #earlierRules?: Rules[];

  protected override willUpdate(changes: PropertyValues): void {
    this.setup ??= { seats: this.record.seats, rules: this.record.rules };
    this.#earlierRules ??= this.#readHouseRules();
    if (changes.has('setup')) this.#warnedId = this.#destination().game?.id;
  }

  protected override render(): TemplateResult {
    const { selection, storage } = this.widget;
    const { words, setup, record } = this;
    const { table, game } = this.#destination();
    const isHere = selection.isHere(table);
    const waiting = !isHere || game?.id === this.foundId ? game : undefined;
    const warning = isHere ? (waiting ? undefined : 'abandon') : 'staysBehind';
    return setupView({
      words,
      setup,
      hasDice: storage.kind.name === 'game',
      knownNames: knownNames(storage.store),
      otherRules: [record.rules, selection.config.table.rules, ...this.#earlierRules!],
      warning: isUnderway(storage.kind, record) ? warning : undefined,
      loss: this.loss,
      rulesNote:
        rulesKey(table.rules) === rulesKey(selection.config.table.rules) ? undefined : this.otherRulesNote,
      waiting,
      amend: (change) => (this.setup = { ...this.setup, ...change(this.setup) }),
      start: () => void this.#start(),
      resume: () => this.#resume(),
    });
  }

  get #chosen(): Table {
    const { seats, rules: typed } = this.setup;
    // A value that the form hides must not make the same game another set of rules.
    const rules = rulesKey(typed) === rulesKey(this.record.rules) ? typed : withoutIdleRules(typed);
    return { rules, seats: readSeats(seats), seed: this.widget.selection.sync.table.seed };
  }

  #readHouseRules(): Rules[] {
    const { store } = this.widget.storage;
    const saved = [...savedTables(store, 'game'), ...savedTables(store, 'pad')];
    const latest = saved.sort((a, b) => b.changedAt - a.changedAt).map(({ table }) => table.rules);
    return distinctRules([...latest, ...rulesInHistory(store)])
      .filter((rules) => !presetOf(rules))
      .slice(0, HOUSE_RULES_OFFERED);
  }

  /** Where the chosen people play, and their unfinished game. One whose seats have changed is where it began. */
  #destination(): { table: Table; game?: BaseRecord } {
    const { selection, storage, match } = this.widget;
    const chosen = this.#chosen;
    const unfinished = (record: BaseRecord) => (isUnderway(storage.kind, record) ? record : undefined);
    if (selection.isHere(chosen)) return { table: chosen, game: unfinished(match.record) };
    const reseated = savedTables(storage.store, storage.kind.name)
      .filter(({ table, tableNow }) => tableKey(tableNow) === tableKey(chosen) && !selection.isHere(table))
      .map(({ table }) => table);
    for (const table of [chosen, ...reseated]) {
      const game = unfinished(new SaveSync(storage, table, selection.blankAt).record);
      if (game) return { table, game };
    }
    return { table: chosen };
  }

  async #start(): Promise<void> {
    this.widget.settle();
    const { table, game } = this.#destination();
    if (!game || game.id === this.#warnedId)
      return this.#play(this.widget.selection.blankAt(this.#chosen), table);
    this.#warnedId = this.foundId = game.id;
    await this.updateComplete;
    this.querySelector<HTMLElement>('.resume')?.focus();
  }

  #resume(): void {
    this.widget.settle();
    const { table, game } = this.#destination();
    // Another window may have finished it since it was offered.
    if (game) this.#play(game, table);
    else this.requestUpdate();
  }

  #play(game: BaseRecord, table: Table): void {
    const { widget } = this;
    if (widget.isRemote || widget.dialog.first?.name !== 'setup') return;
    widget.dialog.close();
    const chosen = widget.selection.choose(table);
    if (game !== widget.match.record) widget.restart(game, chosen);
  }
}
