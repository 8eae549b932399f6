import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { PERSON, type Seat, type Table } from '../../core/game/table.js';
import { padTable, type PadState, type SavedPad as PadRecord } from '../../core/pad/record.js';
import { absentNames } from '../../core/pad/seat-changes.js';
import type { Box } from '../../core/rules/card.js';
import type { Chunk } from '../../ui/base/chunk.js';
import type { Listen, ScorepadEvents } from '../../ui/base/event-types.js';
import { themeStyles } from '../../ui/base/theme.styles.js';
import { LazyPlugin, type Feature } from '../../ui/feature.js';
import { barStyles } from '../../ui/widget/bar.styles.js';
import { nameForNewSeat } from '../../ui/texts/free-names.js';
import { controlStyles } from '../../ui/widget/controls.styles.js';
import { frameStyles } from '../../ui/widget/frame.styles.js';
import { frameView } from '../../ui/widget/frame.view.js';
import { newGamePlugin } from '../../ui/widget/new-game.js';
import { rulesOf } from '../../ui/widget/rule-attributes.js';
import { WidgetElement } from '../../ui/widget/widget.element.js';
import { PadController } from './pad-controller.js';
import type { PadPlugin } from './plugin.js';

declare module '../../ui/texts/strings.js' {
  interface TextGroups {
    scorepad: (typeof import('./texts.js'))['english'];
  }
}

/**
 * The paper pad for a table with real dice.
 *
 * @tag generala-scorepad
 * @fires {CustomEvent<{ seat, box, points, servida }>} generala-score - A box was written or corrected.
 * @fires {CustomEvent<{ winners, instant, totals }>} generala-end - An entry ended the game.
 * @fires {CustomEvent<{ state }>} generala-change - After any change. Resuming, loading or following another window sends only this.
 * @fires {CustomEvent<{ message }>} generala-error - A setting or other input was invalid, or a move, a save or a fetch failed.
 * @fires {CustomEvent<{ panel }>} generala-panel - A panel opened, with its name, or closed, with `null`.
 * @csspart table - The cloth and its rim.
 * @csspart round - The round's number.
 * @slot brand - The page's own content, in the top bar.
 * @csspart menu - The menu's list.
 * @csspart status - Whose turn it is, and who leads.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart seat - A seat's heading.
 * @csspart label - A box's name.
 * @csspart total - A seat's total.
 * @csspart ranking - The list of everyone by place.
 * @csspart tally - The evening's wins, in the result.
 * @csspart notice - The line that reports a problem, such as a failed save.
 * @csspart button - Every button outside the card. Each also has [a name of its own](#buttons).
 * @csspart result - Who won and how.
 * @csspart panel - The dialog that holds every panel.
 */
export abstract class ScorepadElement extends WidgetElement {
  static override styles = [themeStyles, frameStyles, controlStyles, barStyles];

  /** The entry supplies these two. */
  protected static features: Feature[];
  protected static chunk: Chunk<typeof import('./plugin.js')>;

  declare addEventListener: Listen<ScorepadEvents>;
  declare removeEventListener: Listen<ScorepadEvents>;

  protected readonly controller: PadController = new PadController(this, this.chunks, () =>
    this.#describedTable(),
  );

  readonly #lazy: LazyPlugin<PadPlugin>;
  #view!: () => TemplateResult;

  constructor() {
    super();
    const { features, chunk } = this.constructor as typeof ScorepadElement;
    const { controller } = this;
    this.#lazy = new LazyPlugin(
      chunk,
      ({ PadPlugin }) => new PadPlugin(controller, () => this.language.words),
      () => true,
    );
    for (const plugin of [
      { lazy: this.#lazy },
      newGamePlugin(controller),
      ...features.map((feature) => feature(controller)),
    ])
      controller.plugins.add(plugin);
  }

  /** `{ rules, seats, seat, cards, totals, result }`, as on the game. */
  get state(): PadState {
    return this.controller.matches.state;
  }

  /** Fills or corrects any seat's box, or clears it with `null`. False for points that the box cannot hold. */
  write(seat: number, box: Box, points: number | null): boolean {
    return this.controller.play({ type: 'enter', entry: { seat, box, points } });
  }

  /** Ends the game with a Generala servida, or with `doble-wins` a Doble servida. */
  winInstantly(seat: number): boolean {
    return this.controller.play({ type: 'enter', entry: { seat, instantWin: true } });
  }

  /** Takes back the last entry or removal, after the end too. */
  undo(): boolean {
    return this.controller.play({ type: 'undo' });
  }

  /** Changes a seat's name, in mid-game too. */
  rename(seat: number, name: string): boolean {
    return this.controller.play({ type: 'rename', seat, name });
  }

  /** Seats a late arrival last, with an empty card. */
  addSeat(name?: string): boolean {
    this.controller.settle();
    const { record } = this.controller.match;
    const given = name ?? nameForNewSeat(this.language.words, record.seats, absentNames(record));
    return this.controller.play({ type: 'addSeat', name: given });
  }

  /** Takes a seat and its column away. `undo` brings both back. */
  removeSeat(seat: number): boolean {
    return this.controller.play({ type: 'removeSeat', seat });
  }

  /** Changes the order. The column moves with its seat. */
  moveSeat(from: number, to: number): boolean {
    return this.controller.play({ type: 'moveSeat', from, to });
  }

  /** The sheet in [the save format](formats.md#a-saved-game). */
  save(): PadRecord {
    return this.controller.save();
  }

  /** The finished sheets under this `storage-key`, newest first. */
  history(): Promise<PadRecord[]> {
    return this.controller.history();
  }

  /** After the controllers have brought the pad up to date, and before it is rendered. */
  protected override update(changes: PropertyValues): void {
    const { controller, look } = this;
    const { plugin } = this.#lazy;
    const common = controller.props(look, controller.match.state);
    const props = plugin?.props(common);
    if (props) controller.parts.provide({ ...look, card: props.card });
    const content = html`<p class="status">${common.notice ? nothing : look.words.say('loading')}</p>`;
    this.#view = () => (props ? plugin!.view(props) : frameView(common, controller, { content }));
    this.addStyles(controller.plugins.styles);
    super.update(changes);
  }

  protected override render(): TemplateResult {
    return this.#view();
  }

  #describedTable(): Table {
    const seats = (this.players as Seat[] | undefined) ?? [PERSON, PERSON];
    return padTable({ rules: rulesOf(this), seats, seed: null });
  }
}
