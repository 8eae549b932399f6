import type { CSSResult, ReactiveElement } from 'lit';
import type { News } from '../core/game/news.js';
import type { GameRecord } from '../core/game/record.js';
import type { GameState } from '../core/game/state.js';
import type { BaseRecord, Table } from '../core/game/table.js';
import type { GameMatch } from '../core/match/game-match.js';
import type { Match, SeatCommand } from '../core/match/match.js';
import type { Strategies } from '../core/match/strategies.js';
import type { PadState } from '../core/pad/record.js';
import type { GameStorage } from '../storage/game-storage.js';
import type { TableConfig, TableSelection } from '../storage/sync/table-selection.js';
import type { ChunkLoader } from './base/chunk-loader.js';
import type { Chunk } from './base/chunk.js';
import type { Dialog } from './dialog/dialog.js';
import type { Panel, PanelContent } from './dialog/panel.js';
import type { Additions, GameProps, TurnProps, WidgetProps } from './props.js';
import type { Strings } from './texts/strings.js';
import { addEnglish, type Words } from './texts/words.js';
import type { Action } from './views/buttons.js';

// The one interface between a widget and its features. `ui` imports no feature, and a feature no other.

/** Runs once for each game or pad, when that is made. `Settings` are the attributes that it reads. */
export type Feature<Settings = object> = (widget: Widget<Settings>) => Plugin;

export type GameFeature<Settings = object> = (game: GameWidget<Settings>) => GamePlugin;

/** What a feature adds to one widget. */
export interface Plugin<Props extends Pick<WidgetProps, 'state'> = WidgetProps> {
  texts?: Partial<Strings>[];
  styles?: CSSResult[];
  /** The rest of the feature, which is loaded when it is wanted or when one of `panels` opens. */
  lazy?: LazyPlugin<Plugin<Props>>;
  actions?(state: Props['state']): Action[];
  /** The panels that `showPanel` can open. Each is also an action. */
  panels?(state: Props['state']): PanelAction[];
  /** Draws the panel, if it is one of its own. */
  panelContent?(panel: Panel, props: Props): PanelContent | undefined;
  /** The attributes have taken effect. `before` is missing the first time. */
  onSelected?(before: TableConfig | undefined): void;
  /** Returns true to handle a press on New game itself. */
  onNewGame?(): boolean;
}

export interface GamePlugin extends Plugin<GameProps> {
  lazy?: LazyPlugin<GamePlugin>;
  /** Further plugins that a lazy one brings along, and that follow it. */
  plugins?: GamePlugin[];
  /** What the game's public methods hand their work to. */
  methods?: Partial<FeatureMethods>;
  /** Changes which table is played at: its rules, seats and seed. */
  configure?(config: TableConfig): TableConfig;
  /** A match that is played elsewhere, to show while the game's own waits. `settle` asks, and the last feature's counts. */
  remoteMatch?(): GameMatch | undefined;
  /** What it adds to the `state` that the page sees. It may be asked before the first update. */
  describe?(record: GameRecord): Partial<GameState>;
  additions?(props: TurnProps): Additions | undefined;
  onNews?(news: News<unknown>): void;
  /** Something worth a sound happens in `delay` milliseconds. `isOwn` if a person at this device did it. */
  onCue?(cue: Cue, isOwn: boolean, delay: number): void;
}

/** A feature that has public methods declares them here, in its `index.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface FeatureMethods {}

/** Its label is the panel's title until the panel has loaded. */
export type PanelAction = Omit<Action, 'run'> & { open?: () => Omit<Panel, 'name'> };

export type SolverChunk = Chunk<typeof import('../core/strategy/solver-chunk.js')>;

export type Cue = 'rattle' | 'land' | 'hold' | 'pen' | 'chime' | 'fanfare' | 'ending';

export type WidgetHost = ReactiveElement & { setup: boolean; persist: boolean; storageKey?: string };

/** What a feature gets of the game or pad that it is in. */
export interface Widget<Settings = object, Saved extends BaseRecord = BaseRecord> {
  readonly host: WidgetHost & Settings;
  /** The match on show. */
  readonly match: Match<Saved, PadState, never>;
  /** That match is a feature's, and the widget's own waits as it was left. */
  readonly isRemote: boolean;
  readonly selection: TableSelection<Saved>;
  readonly storage: GameStorage<Saved>;
  readonly dialog: Dialog;
  readonly chunks: ChunkLoader;
  /** Its `block` ignores presses inside a selector for a while. */
  readonly pressGuard: { block(selector: string, milliseconds: number): void };
  /** Puts every property that has been set into effect. A method does this first. */
  settle(): void;
  changeSeats(command: SeatCommand): void;
  /** Whether any feature draws a panel of this name. */
  hasPanel(name: string): boolean;
  showPanel(name: string): boolean;
  /** Any feature's action of this name, if it can be done now. */
  possible(name: string): Action | undefined;
  /** Puts a blank or resumed game on the table, unless another window has just begun one there. */
  restart(record: Saved, table: Table): void;
}

export interface GameWidget<Settings = object> extends Widget<Settings, GameRecord> {
  readonly match: GameMatch;
  readonly words: Words;
  /** The table as the attributes describe it, before any feature changes it. */
  readonly describedTable: Table;
  readonly strategies: Strategies;
  readonly pacing: { readonly lookMs: number };
  /** Its `tumble` rolls the dice on the spot, for the look of it. */
  readonly flight: { tumble(): void };
  cue(cue: Cue): void;
  /** Takes back the question whether to scratch a box. */
  dismissQuestion(): void;
}

/** The part of a feature that is in a chunk of its own. */
export class LazyPlugin<Loaded extends Pick<Plugin, 'texts'>, Module = unknown> {
  readonly chunk: Chunk<Module>;
  /** If it is true from the start, the first render waits for the chunk. */
  readonly isWanted: () => boolean;
  /** There once it has started. */
  plugin: Loaded | undefined;

  readonly #create: (module: never) => Loaded;

  constructor(chunk: Chunk<Module>, create: (module: Module) => Loaded, isWanted = () => false) {
    this.chunk = chunk;
    this.isWanted = isWanted;
    this.#create = create;
  }

  /** Starts it, if its chunk is here. */
  start(): Loaded | undefined {
    if (this.plugin || !this.chunk.module) return this.plugin;
    this.plugin = this.#create(this.chunk.module as never);
    addEnglish(...(this.plugin.texts ?? []));
    return this.plugin;
  }

  async load(): Promise<Loaded> {
    await this.chunk.load();
    return this.start()!;
  }
}
