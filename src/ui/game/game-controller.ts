import type { News } from '../../core/game/news.js';
import { turnOf, type GameRecord } from '../../core/game/record.js';
import { stateOf, type GameState } from '../../core/game/state.js';
import type { Table } from '../../core/game/table.js';
import type { RollDie } from '../../core/game/throw-dice.js';
import type { GameCommand, GameMatch } from '../../core/match/game-match.js';
import { LocalGame } from '../../core/match/local-game.js';
import { Strategies } from '../../core/match/strategies.js';
import { heuristicStrategy } from '../../core/strategy/heuristics.js';
import { GAME_KIND } from '../../storage/records/game-kind.js';
import type { TableConfig } from '../../storage/sync/table-selection.js';
import type { ChunkLoader } from '../base/chunk-loader.js';
import { ChunkError, type Chunk } from '../base/chunk.js';
import type { Look } from '../base/root.view.js';
import { TimedValue } from '../base/timed-value.js';
import type { DieContext, DieElement } from '../die/die.element.js';
import type {
  Cue,
  FeatureMethods,
  GameFeature,
  GamePlugin,
  GameWidget,
  SolverChunk,
  WidgetHost,
} from '../feature.js';
import type { Additions, GameProps, TurnProps } from '../props.js';
import type { CardProps } from '../scorecard/props.js';
import type { TextKey } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import type { Action } from '../views/buttons.js';
import { handleKey } from '../widget/keys.js';
import { newGamePlugin } from '../widget/new-game.js';
import { WidgetController } from '../widget/widget-controller.js';
import { turnPlugin } from './actions.js';
import { gameCardProps } from './card-props.js';
import { diceOf, diePropsOf } from './dice.js';
import { Effects } from './effects.js';
import { fullScreenPlugin } from './full-screen.js';
import { LogScroller } from './log-scroller.js';
import { PACES, type Pace } from './pace.js';
import { Pacing } from './pacing.js';
import { pressShortcut, skipOnPress } from './presses.js';
import { SlipGuard } from './slip-guard.js';
import type { InPlay } from './table.view.js';
import { Flight, type CupThrow } from './throw/flight.js';
import { undoPlugin } from './undo.js';

const TOAST_MS = { plain: 1800, assisted: 6000 };

export type GameHost = WidgetHost & { pace: Pace; allowUndo: boolean; rollDie?: RollDie };

/** What a game's parts get as context. */
export interface GameContext extends DieContext {
  host: GameHost;
  card: CardProps;
  props: GameProps;
  /** There once it has loaded. */
  inPlay: InPlay | undefined;
  /** Every name that `action` may have. */
  actionNames: readonly string[];
}

interface GameDeps<Host> {
  host: Host;
  chunks: ChunkLoader;
  inPlay: Chunk<InPlay>;
  cupThrow: Chunk<CupThrow>;
  solver: SolverChunk;
  features: readonly GameFeature<Host>[];
  words(): Words;
  describedTable(): Table;
}

/** Puts a game together from its match, its effects and its features, and gives the views their props. */
export class GameController<Host extends GameHost = GameHost>
  extends WidgetController<GameRecord, GameState, GameMatch, GamePlugin>
  implements GameWidget<Host>
{
  declare readonly host: Host;
  readonly inPlay: Chunk<InPlay>;
  readonly strategies: Strategies;
  readonly pacing: Pacing = new Pacing(this);
  readonly flight: Flight;
  /** For whatever holds a game's controls: the board, the layout, or a part. */
  readonly listeners = {
    onKey: (event: KeyboardEvent): boolean => pressShortcut(event, this),
    onPress: skipOnPress(this),
  };

  readonly #deps: Pick<GameDeps<Host>, 'words' | 'describedTable'>;
  readonly #effects: Effects = new Effects(this);
  readonly #toast: TimedValue<TextKey>;
  readonly #slips: SlipGuard;
  #undone?: { before: GameRecord; after: GameRecord };
  /** The game as it was last drawn. */
  #drawn?: GameRecord;
  /** Roll was pressed, and its dice have yet to come. */
  #awaitsDice = false;

  constructor(deps: GameDeps<Host>) {
    const { host, chunks, inPlay, cupThrow, solver, features } = deps;
    const strategies = new Strategies(
      async (level, rules) =>
        heuristicStrategy(level, rules) ?? (await solver.load()).createStrategy(level, rules),
    );
    const matchDeps = {
      strategies,
      rollDie: () => host.rollDie,
      pause: (): number => PACES[this.pacing.pace].pause,
      animationMs: (): number => this.#effects.animationMs,
      onThinking: () => host.requestUpdate(),
    };
    super({
      host,
      chunks,
      kind: GAME_KIND,
      stateOf,
      createMatch: (sync) => new LocalGame(sync.record, matchDeps, sync),
    });
    this.#deps = deps;
    this.inPlay = inPlay;
    this.strategies = strategies;
    this.flight = new Flight(this, cupThrow);
    chunks.add(() => this.isInPlay && inPlay);
    this.#toast = new TimedValue(host);
    this.#slips = new SlipGuard(host);
    new LogScroller(host);
    for (const plugin of [turnPlugin(this), undoPlugin(this), newGamePlugin(this), fullScreenPlugin(host)])
      this.plugins.add(plugin);
    for (const feature of features) this.plugins.add(feature(this));
  }

  get words(): Words {
    return this.#deps.words();
  }

  get describedTable(): Table {
    return this.#deps.describedTable();
  }

  get methods(): FeatureMethods {
    return Object.assign({}, ...this.plugins.all.map(({ methods }) => methods)) as FeatureMethods;
  }

  get isInPlay(): boolean {
    const { sync, awaitsChoice } = this.selection;
    return Boolean(
      sync.record.turns.length || this.isRemote || this.dialog.first || awaitsChoice || this.hasOwnLayout,
    );
  }

  override get hasOwnLayout(): boolean {
    return [...this.host.children].some(({ slot }) => slot === 'layout');
  }

  protected override get isAnimated(): boolean {
    return this.host.pace !== 'instant';
  }

  protected override get shownRecord(): GameRecord {
    return this.flight.shownRecord;
  }

  override hostUpdate(): void {
    super.hostUpdate();
    const { record } = this.match;
    const hasBecomeAssisted = record.assisted && this.#drawn?.id === record.id && !this.#drawn.assisted;
    if (hasBecomeAssisted && this.host.isConnected) this.#toast.show('nowAssisted', TOAST_MS.assisted);
    else if (this.#drawn?.id !== record.id) this.#toast.clear();
    this.#drawn = record;
  }

  /** A script's command, which never has to wait. */
  play(command: GameCommand): boolean {
    this.settle();
    const { match } = this;
    if (command.type !== 'undo') return match.play(command);
    const before = match.record;
    const isUndone = this.host.allowUndo && match.play(command);
    if (isUndone) this.#undone = { before, after: match.record };
    return isUndone;
  }

  /** A person's command, after which further presses wait until its outcome can be seen. */
  readonly press = (command: GameCommand): void => {
    if (command.type === 'roll' && this.flight.isRolling) return;
    if (command.type === 'roll' && !this.#slips.admitsRoll(this.match))
      return this.pacing.afterMeaningChanged();
    // The dice come during the call on this device, and some time after it from a server.
    this.#awaitsDice ||= command.type === 'roll' && this.match.can(command);
    if (this.play(command) && command.type === 'skip') this.pacing.afterMeaningChanged();
  };

  override pressAction(action: Action | undefined): boolean {
    return !(action?.name === 'roll' && this.flight.isRolling) && super.pressAction(action);
  }

  override settle(): void {
    super.settle();
    this.matches.showRemote(this.plugins.all.flatMap((plugin) => plugin.remoteMatch?.() ?? []).at(-1));
  }

  showToast(text: TextKey): void {
    // An open menu shows the change itself.
    if (this.menu.isOpen) this.host.requestUpdate();
    else this.#toast.show(text, TOAST_MS.plain);
  }

  cue(cue: Cue, isOwn = true, delay = 0): void {
    for (const plugin of this.plugins.all) plugin.onCue?.(cue, isOwn, delay);
  }

  dismissQuestion(): void {
    this.#slips.forget();
  }

  /** What this update draws. The parts get it too. */
  draw(look: Look, actionNames: readonly string[]): GameProps {
    const turn = this.#turnProps(look);
    const added = this.plugins.all.flatMap((plugin) => plugin.additions?.(turn) ?? []);
    const additions = {
      ...(Object.assign({}, ...added) as Additions),
      banners: added.flatMap(({ banners = [] }) => banners),
      announcements: added.flatMap(({ announcements = [] }) => announcements),
      // Advice on dice in the air would give them away.
      ...(turn.thrown && { remark: undefined, suggestion: undefined, boxNotes: undefined }),
    };
    const card = gameCardProps({ ...turn, ...additions }, ({ box }) => {
      this.settle();
      this.#slips.pick(this.match, box);
    });
    // A cheer in the status line's place makes way for an answer there, and for the result.
    const isStatusNeeded = additions.remark ?? turn.confirming ?? turn.state.result;
    const cheer = isStatusNeeded && turn.cheer?.kind !== 'grand' ? undefined : turn.cheer;
    const props = { ...turn, ...additions, cheer, card, press: this.press };
    const dieProps = (die: DieElement) => {
      const index = die.index ?? diceOf(this.parts).get(die);
      return index === undefined ? undefined : diePropsOf(props, index);
    };
    const inPlay = this.inPlay.module;
    const isInert = Boolean(inPlay && this.dialog.first);
    this.parts.provide<Omit<GameContext, 'addPart'>>({
      ...look,
      isInert,
      host: this.host,
      card,
      props,
      dieProps,
      actionNames,
      inPlay,
    });
    return props;
  }

  protected override describe(record: GameRecord): Partial<GameState> {
    return Object.assign(
      {},
      ...this.plugins.all.map((plugin) => plugin.describe?.(record)),
    ) as Partial<GameState>;
  }

  protected override config(): TableConfig {
    return this.plugins.all.reduce((config, plugin) => plugin.configure?.(config) ?? config, super.config());
  }

  protected override onNews(news: News<unknown>): void {
    this.#effects.show(news, this.#drawn);
    if (news.type === 'roll' && this.#awaitsDice) this.pacing.afterPressedRoll();
    this.#awaitsDice &&= news.type !== 'roll' && news.type !== 'error';
    for (const plugin of this.plugins.all) plugin.onNews?.(news);
  }

  protected override listenToPart(part: Element, signal: AbortSignal): void {
    for (const listener of [this.pressGuard, this.listeners.onPress, this.dialog.refocus])
      part.addEventListener('click', listener, { signal, capture: true });
    part.addEventListener('click', this.chunks.retry, { signal });
    part.addEventListener('keydown', (event) => handleKey(event as KeyboardEvent, this.listeners.onKey), {
      signal,
    });
  }

  #turnProps(look: Look): TurnProps {
    const { match, pacing, flight } = this;
    const { record, stall } = match;
    const state = flight.shownState;
    return {
      ...this.props(look, state),
      canHold: match.can({ type: 'hold', die: 0 }),
      hasResultPart: this.parts.all('generala-result').length > 0,
      isStill: pacing.pace === 'instant',
      thrown: flight.isRolling ? turnOf(record).dice : undefined,
      isThinking: match.isThinking === true,
      cheer: this.#effects.cheer,
      toast: this.#toast.value && { text: this.#toast.value, close: () => this.#toast.clear() },
      undone: this.#undone?.after === record ? this.#undone.before : undefined,
      stall: stall && (stall.cause instanceof ChunkError ? 'missing' : 'diceFailed'),
      confirming: this.#slips.confirming(match),
      bestBefore: state.result ? this.storage.stats(state.rules, record.id).best : 0,
    };
  }
}
