import type { CSSResult, PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PERSON, type Seat, type Table } from '../../core/game/table.js';
import {
  padTable,
  type PadRecord as WholePad,
  type PadState,
  type SavedPad as PadRecord,
} from '../../core/pad/record.js';
import type { Box } from '../../core/rules/card.js';
import { PRESETS, type Preset } from '../../core/rules/rules.js';
import { PAD_KIND } from '../../storage/records/pad-kind.js';
import { BaseElement } from '../../ui/base/base.element.js';
import { pieces } from '../../ui/base/chunk.js';
import type { Listen, ScorepadEvents } from '../../ui/base/event-types.js';
import { oneOf, onOff, seatList, text } from '../../ui/base/readers.js';
import { reads } from '../../ui/base/setting.js';
import { themeStyles } from '../../ui/base/theme.styles.js';
import { isStudy } from '../../ui/panels/panel.js';
import { tablePanel } from '../../ui/panels/table-panels.js';
import type { Words } from '../../ui/texts/words.js';
import { dialogStyles } from '../../ui/widget/dialog.styles.js';
import { frameStyles } from '../../ui/widget/frame.styles.js';
import { waitingView } from '../../ui/widget/frame.view.js';
import { ruleAttributes, rulesOf, type RuleProperties } from '../../ui/widget/rule-attributes.js';
import { WidgetController } from '../../ui/widget/widget-controller.js';
import type { Study } from '../stats/study.js';
import { LocalPad, type PadCommand } from './local-pad.js';
import type { PadController } from './pad-controller.js';

const TOOLS = ['undo', 'stats', 'seats', 'newGame'] as const;

/** `@ruleAttributes` adds these. */
export interface GeneralaScorepad extends RuleProperties {}

/**
 * The paper pad for a table with real dice.
 *
 * @tag generala-scorepad
 * @fires {CustomEvent<{ seat, box, points, servida }>} generala-score - A box was written or corrected.
 * @fires {CustomEvent<{ winners, instant, totals }>} generala-end - An entry ended the game.
 * @fires {CustomEvent<{ state }>} generala-change - After any change. Resuming, loading or following another window sends only this.
 * @fires {CustomEvent<{ message }>} generala-error - A setting or a record made no sense, or an entry, a save or a fetch failed.
 * @fires {CustomEvent<{ panel }>} generala-panel - A panel opened, with its name, or closed, with `null`.
 * @csspart table - The baize and its rim.
 * @csspart round - The round's number.
 * @csspart status - Whose turn it is, and who leads.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart seat - A seat's heading.
 * @csspart label - A box's name.
 * @csspart total - A seat's total.
 * @csspart ranking - The list of everyone by place.
 * @csspart tally - The evening's wins, in the result.
 * @csspart notice - The line that says a game will not be kept, or that something else went wrong.
 * @csspart button - Every button outside the card. Each also has [a name of its own](#buttons).
 * @csspart result - Who won and how.
 * @csspart panel - The dialog for a box's values, help, setup and the record.
 */
@ruleAttributes
export class GeneralaScorepad extends BaseElement {
  static override styles = [themeStyles, frameStyles, dialogStyles];

  declare addEventListener: Listen<ScorepadEvents>;
  declare removeEventListener: Listen<ScorepadEvents>;

  /**
   * A preset: `argentine`, `wild-ace`, `puerto-rican`, `high-stakes`, `tournament`, `family` or `obligada`.
   * @default argentine
   */
  @property() @reads(oneOf(PRESETS), 'argentine') rules!: Preset;

  /** 1 to 12 names in turn order: `Ana, Beto, Caro`. */
  @property() @reads(seatList) players?: Seat[] | string;

  /**
   * Visitors choose seats, names and rules for a new game.
   * @default off
   */
  @property() @reads(onOff, false) setup!: boolean;

  /**
   * Off: storage is never touched.
   * @default on
   */
  @property() @reads(onOff, true) persist!: boolean;

  /** Keeps this widget's saves and history apart from others on the site. */
  @property({ attribute: 'storage-key' }) @reads(text) storageKey?: string;

  readonly #table: WidgetController<WholePad, LocalPad> = new WidgetController(this, this.fetcher, {
    kind: PAD_KIND,
    terms: () => ({ table: this.#offeredTable() }),
    reseat: (command) => this.#play(command as PadCommand),
    makeMatch: (sync) => new LocalPad(sync),
  });

  /** There once the pad's look has arrived. */
  #controller?: PadController;
  #study?: Study;

  constructor() {
    super();
    this.fetcher.addFirst(() => 'pad');
    this.fetcher.add(() => isStudy(this.#table.panel) && 'study');
  }

  /** Plain data, current as soon as a method returns. */
  get state(): PadState {
    return this.#table.matches.upcoming.match.state;
  }

  /** Fills or corrects any seat's box, or clears it with `null`. False for points that the box cannot hold. */
  write(seat: number, box: Box, points: number | null): boolean {
    return this.#play({ type: 'enter', entry: { seat, box, points } });
  }

  /** Records a Generala servida, or with `doble-wins` a Doble servida. */
  winInstantly(seat: number): boolean {
    return this.#play({ type: 'enter', entry: { seat, instantWin: true } });
  }

  /** Takes back the last entry or removal, after the end too. */
  undo(): boolean {
    return this.#play({ type: 'undo' });
  }

  /** Changes a seat's name, in mid-game too. */
  rename(seat: number, name: string): boolean {
    return this.#play({ type: 'rename', seat, name });
  }

  /** Seats a late arrival last, with an empty card. */
  addSeat(name?: string): boolean {
    return this.#play({ type: 'addSeat', name });
  }

  /** Takes a seat and its column away. `undo` brings both back. */
  removeSeat(seat: number): boolean {
    return this.#play({ type: 'removeSeat', seat });
  }

  /** Changes the order. The column moves with its seat. */
  moveSeat(from: number, to: number): boolean {
    return this.#play({ type: 'moveSeat', from, to });
  }

  /** Starts again at this table. */
  newGame(): void {
    this.#table.newGame();
  }

  /** The game as versioned JSON data, with its table and its `id`. */
  save(): PadRecord {
    return this.#table.save();
  }

  /** Takes what `save` gave, or its JSON text. A bad record throws its cause, and the current game stays. */
  load(record: unknown): void {
    this.#table.load(record);
  }

  /** This browser's finished games under this `storage-key`, newest first, each as `load` takes it. */
  history(): Promise<PadRecord[]> {
    return this.#table.history();
  }

  protected override fetchedStyles(): (CSSResult | undefined)[] {
    return [pieces.panels?.styles, pieces.pad?.styles, pieces.study?.styles];
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    if (pieces.pad) this.#controller ??= new pieces.pad.PadController(this, this.#table);
    if (pieces.study && isStudy(this.#table.panel))
      this.#study ??= new pieces.study.Study(this, this.#table, this.fetcher);
  }

  protected renderContent(words: Words): TemplateResult {
    const { pad } = pieces;
    if (!pad || !this.#controller) return waitingView(this.#table.props(words), this.#table.actions);
    const { actions } = this.#controller;
    const props = this.#controller.props(words);
    this.#table.lend(words, pad.marksOf(props, actions));
    const panel = isStudy(props.panel)
      ? (this.#study?.content(words) ?? { title: words.say('stats'), body: undefined })
      : tablePanel(props, actions, TOOLS, pad.pressOnCell(props, actions));
    return pad.padView(props, actions, panel);
  }

  #play(command: PadCommand): boolean {
    return this.#table.matches.settle().play(command);
  }

  #offeredTable(): Table {
    const seats = (this.players as Seat[] | undefined) ?? [PERSON, PERSON];
    return padTable({ rules: rulesOf(this), seats, seed: null });
  }
}
