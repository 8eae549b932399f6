import type { ReactiveController } from 'lit';
import { messageOf, within } from '../../core/check.js';
import type { News } from '../../core/game/news.js';
import { copy } from '../../core/game/state.js';
import { asSaved, type AsSaved, type BaseRecord, type Table } from '../../core/game/table.js';
import type { Match, SeatCommand } from '../../core/match/match.js';
import type { PadState } from '../../core/pad/record.js';
import { browserStorage } from '../../storage/browser-storage.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { isOver } from '../../storage/records/record-kind.js';
import type { TableConfig, TableSelection } from '../../storage/sync/table-selection.js';
import type { ChunkLoader } from '../base/chunk-loader.js';
import { emit } from '../base/events.js';
import type { Look } from '../base/root.view.js';
import { Dialog } from '../dialog/dialog.js';
import { FocusController } from '../dialog/focus.js';
import type { PanelContent } from '../dialog/panel.js';
import type { LazyPlugin, PanelAction, Plugin, WidgetHost } from '../feature.js';
import type { WidgetProps } from '../props.js';
import { tableEnglish } from '../texts/table.js';
import { addEnglish } from '../texts/words.js';
import { labelOf, type Action } from '../views/buttons.js';
import { MatchController, type MatchDeps } from './match-controller.js';
import { Menu } from './menu.js';
import { PartRegistry } from './part-registry.js';
import { Plugins } from './plugins.js';
import { PressGuard } from './press-guard.js';

export interface WidgetDeps<Saved extends BaseRecord, State, Shown> extends Pick<
  MatchDeps<Saved, State, Shown>,
  'kind' | 'stateOf' | 'createMatch'
> {
  host: WidgetHost;
  chunks: ChunkLoader;
}

/** A result is on the screen this long before a press can replace it with the next game. */
const RESULT_SEEN_MS = 1000;

/** What a game and a pad both do: hold a match, save and load it, offer actions, and open panels over it. */
export abstract class WidgetController<
  Saved extends BaseRecord = BaseRecord,
  State extends PadState = PadState,
  Shown extends Match<Saved, State, never> = Match<Saved, State, never>,
  Each extends Plugin & { lazy?: LazyPlugin<Each> } = Plugin,
> implements ReactiveController {
  readonly host: WidgetHost;
  readonly chunks: ChunkLoader;
  readonly matches: MatchController<Saved, State, Shown>;
  readonly plugins: Plugins<Each>;
  readonly parts: PartRegistry;
  readonly dialog: Dialog;
  readonly menu: Menu;
  readonly pressGuard = new PressGuard(() => this.isAnimated);

  #wasOver?: boolean;

  constructor({ host, chunks, ...matchDeps }: WidgetDeps<Saved, State, Shown>) {
    this.host = host;
    this.chunks = chunks;
    this.matches = new MatchController(host, {
      ...matchDeps,
      config: () => this.config(),
      describe: (record) => this.describe?.(record),
      onNews: (news) => this.onNews?.(news),
      onSelected: (before) => this.plugins.all.forEach((plugin) => plugin.onSelected?.(before)),
    });
    host.addController(this);
    this.plugins = new Plugins(this);
    this.parts = new PartRegistry(host, {
      takesPageParts: this.listenToPart !== undefined,
      listenTo: (part, signal) => this.listenToPart!(part, signal),
    });
    const drawn = () => this.parts.drawn();
    const focus = new FocusController(host, {
      elements: () => this.parts.elements,
      query: (selector) => this.parts.query(selector),
      mayScroll: () => this.hasOwnLayout,
      drawn,
    });
    this.dialog = new Dialog(host, { focus, drawn });
    this.menu = new Menu(host, () => this.dialog.first !== undefined || this.hasOwnLayout);
    addEnglish(tableEnglish);
  }

  /** The table as the host's attributes describe it. */
  abstract get describedTable(): Table;
  /** Hears each piece of news just before the page does. */
  protected onNews?(news: News<unknown>): void;
  /** Adds to the state that the page sees. */
  protected describe?(record: Saved): Partial<State>;
  /** There if the page may place parts of this widget. */
  protected listenToPart?(part: Element, signal: AbortSignal): void;

  get match(): Shown {
    return this.matches.shown;
  }

  get isRemote(): boolean {
    return this.matches.isRemote;
  }

  get selection(): TableSelection<Saved> {
    return this.matches.selection;
  }

  get storage(): GameStorage<Saved> {
    return this.selection.storage;
  }

  get hasOwnLayout(): boolean {
    return false;
  }

  protected get isAnimated(): boolean {
    return true;
  }

  /** The game as the screen shows it, which may be behind the match. */
  protected get shownRecord(): Saved {
    return this.match.record;
  }

  settle(): void {
    this.matches.settle();
    this.plugins.startWanted();
  }

  hostUpdate(): void {
    this.settle();
    const { record } = this.match;
    if (this.dialog.first?.appliesTo?.(record) === false) this.dialog.close();
    const isOverNow = isOver(this.storage.kind, this.shownRecord);
    if (isOverNow && this.#wasOver === false) this.pressGuard.block('button.restarts', RESULT_SEEN_MS);
    this.#wasOver = isOverNow;
  }

  readonly newGame = (): void => {
    this.settle();
    const { blankAt, tableNow, sync } = this.selection;
    const { whyNoOther } = this.match;
    if (whyNoOther) emit(this.host, 'error', { message: `cannot start a new game: ${whyNoOther}` });
    else this.restart(blankAt(tableNow), sync.table);
  };

  /** The seats panel sends only the commands that this kind of match accepts. */
  changeSeats(command: SeatCommand): void {
    this.settle();
    this.match.play(command as never);
  }

  restart(record: Saved, table: Table): void {
    this.matches.local.restart(record, table);
  }

  save(): AsSaved<Saved> {
    this.settle();
    return copy(asSaved(this.match.record));
  }

  load(saved: unknown): void {
    this.settle();
    try {
      within('cannot load', () => {
        if (this.match.whyNoOther) throw new Error(this.match.whyNoOther);
        this.matches.local.open(this.storage.kind.read(saved));
      });
    } catch (error) {
      emit(this.host, 'error', { message: messageOf(error) });
      throw error;
    }
  }

  history(): Promise<AsSaved<Saved>[]> {
    this.settle();
    return this.storage.finishedGames();
  }

  /** What can be done now. */
  possibleActions(): Action[] {
    this.settle();
    return this.#actions(this.match.state).filter(({ isEnabled }) => isEnabled !== false);
  }

  possible(name: string): Action | undefined {
    return this.possibleActions().find((action) => action.name === name);
  }

  /** Does an action for a person who pressed something other than its button, unless that was a slip. */
  pressAction(action: Action | undefined): boolean {
    if (!action || !this.pressGuard.admits(action)) return false;
    action.run();
    return true;
  }

  hasPanel(name: string): boolean {
    return this.#panelNamed(name) !== undefined;
  }

  showPanel(name: string): boolean {
    this.settle();
    const panel = this.#panelNamed(name);
    if (!panel || panel.isOffered === false || panel.isEnabled === false) return false;
    if (this.dialog.first?.name !== name) this.dialog.open({ name, ...panel.open?.() });
    // A button of the page's own may be far from the widget.
    if (navigator.userActivation?.isActive) this.dialog.reveal();
    return true;
  }

  /** What a game's views and a pad's both draw from, but for the card. */
  props(look: Look, state: State): Omit<WidgetProps<Saved>, 'card' | 'state'> & { state: State } {
    const { notice } = this.match;
    const { hasOwnLayout, shownRecord: record } = this;
    const actions = this.#actions(state);
    return {
      ...look,
      record,
      state,
      actions,
      hasOwnLayout,
      notice: this.chunks.hasFailed ? 'missing' : notice,
    };
  }

  /** The open panel. One whose feature is still loading has only its title. */
  panelContent(props: WidgetProps): PanelContent | undefined {
    const { top } = this.dialog;
    if (!top) return undefined;
    for (const plugin of this.plugins.all) {
      const content = plugin.panelContent?.(top, props);
      if (content) return content;
    }
    return { title: labelOf(props.words, this.#panelNamed(top.name)!) };
  }

  protected config(): TableConfig {
    const { storageKey = '', persist, setup } = this.host;
    return {
      table: this.describedTable,
      storageKey,
      areas: persist ? browserStorage : undefined,
      hasSetup: setup,
    };
  }

  #panels(state: PadState): PanelAction[] {
    return this.plugins.all.flatMap((plugin) => plugin.panels?.(state) ?? []);
  }

  #panelNamed(name: string): PanelAction | undefined {
    return this.#panels(this.match.state).find((panel) => panel.name === name);
  }

  /** Those that are offered, in order. A panel is an action too, unless an action has its name. */
  #actions(state: PadState): Action[] {
    const actions = this.plugins.all.flatMap((plugin) => plugin.actions?.(state) ?? []);
    const openers = this.#panels(state)
      .filter(({ name }) => !actions.some((action) => action.name === name))
      .map((panel) => ({ ...panel, run: () => this.showPanel(panel.name) }));
    const offered: Action[] = [...actions, ...openers].filter(({ isOffered }) => isOffered !== false);
    return offered
      .filter(({ name }) => !offered.some(({ replaces }) => replaces === name))
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  }
}
