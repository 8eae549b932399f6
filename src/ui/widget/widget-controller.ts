import { ContextProvider } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { messageOf, within } from '../../core/check.js';
import { copy } from '../../core/game/state.js';
import {
  asSaved,
  readSeats,
  tableKey,
  type AsSaved,
  type BaseRecord,
  type Table,
} from '../../core/game/table.js';
import type { AnyLocalMatch } from '../../core/match/local-match.js';
import type { PausableMatch } from '../../core/match/match.js';
import type { PadState } from '../../core/pad/record.js';
import { browserStorage } from '../../storage/browser-storage.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { knownNames } from '../../storage/names.js';
import { isOver, isUnderway } from '../../storage/records/record-kind.js';
import type { TableConfig, TableSelection } from '../../storage/sync/table-selection.js';
import type { Fetcher } from '../base/chunk-loader.js';
import { emit } from '../base/events.js';
import { wordsContext } from '../base/language-controller.js';
import { isFetched, type Panel } from '../panels/panel.js';
import { marksContext, type Marks } from '../scorecard/marks.js';
import type { Words } from '../texts/words.js';
import { Frame } from './frame.js';
import { MatchController, type MatchOptions } from './match-controller.js';
import type { PressGuard } from './press-guard.js';
import type { SeatCommand, WidgetActions, WidgetProps } from './props.js';
import { Scrolling } from './scrolling.js';

export type TableHost = ReactiveElement & {
  colorScheme: string;
  setup: boolean;
  persist: boolean;
  storageKey?: string;
};

type Options<Saved extends BaseRecord, Playing> = Omit<
  MatchOptions<Saved, Playing>,
  'config' | 'onSelected'
> & {
  /** The table that the host's properties describe, and whatever else they say of it. */
  terms(): Pick<TableConfig, 'table'> & Partial<TableConfig>;
  reseat(command: SeatCommand): unknown;
  isAnimated?: () => boolean;
};

const IN_A_ROOM = 'the game is in a room; call leaveRoom() first';

/** What a game and a pad both do: hold a match, save and load it, start another, and open panels over it. */
export class WidgetController<
  Saved extends BaseRecord,
  Playing extends AnyLocalMatch<Saved>,
  Remote extends PausableMatch<Saved> = never,
> implements ReactiveController {
  readonly matches: MatchController<Saved, Playing, Remote>;
  readonly actions: WidgetActions;

  readonly #host: TableHost;
  readonly #fetcher: Fetcher;
  readonly #frame: Frame;
  readonly #words: ContextProvider<typeof wordsContext>;
  readonly #marks: ContextProvider<typeof marksContext>;

  constructor(host: TableHost, fetcher: Fetcher, options: Options<Saved, Playing>) {
    this.#host = host;
    this.#fetcher = fetcher;
    this.matches = new MatchController(host, {
      ...options,
      config: () => ({
        storageKey: host.storageKey ?? '',
        areas: host.persist ? browserStorage : undefined,
        hasSetup: host.setup,
        ...options.terms(),
      }),
      onSelected: (now, before) => this.#offerSetup(now, before),
    });
    host.addController(this);
    this.#frame = new Frame(host, options.isAnimated ?? (() => true));
    new Scrolling(host);
    this.#words = new ContextProvider(host, { context: wordsContext });
    this.#marks = new ContextProvider(host, { context: marksContext });
    fetcher.add(() => this.panel && isFetched(this.panel) && 'panels');
    this.actions = {
      show: this.#frame.show,
      amend: (change) => this.panel && this.#frame.show({ ...this.panel, ...change(this.panel as never) }),
      close: this.#frame.close,
      newGame: () => this.newGame(),
      askForNewGame: () => this.#askForNewGame(),
      startSetup: () => this.#leaveSetup((table) => this.matches.current.selection.blankAt(table)),
      resumeWaiting: () => this.#leaveSetup((table) => this.matches.current.selection.waitingAt(table)),
      reseat: (command) => options.reseat(command),
      retry: fetcher.retry,
      guardPress: this.#frame.pressGuard,
    };
  }

  get match(): Playing | Remote {
    return this.matches.shown;
  }

  get storage(): GameStorage<Saved> {
    return this.matches.current.selection.storage;
  }

  get panel(): Panel | undefined {
    return this.#frame.panel;
  }

  get pressGuard(): PressGuard {
    return this.#frame.pressGuard;
  }

  newGame(): void {
    const match = this.#settleOwn();
    const { blankAt, tableNow, sync } = this.matches.current.selection;
    if (match) match.restart(blankAt(tableNow), sync.table);
    else emit(this.#host, 'error', { message: `cannot start a new game: ${IN_A_ROOM}` });
  }

  save(): AsSaved<Saved> {
    return copy(asSaved(this.matches.settle().record));
  }

  load(saved: unknown): void {
    const match = this.#settleOwn();
    try {
      within('cannot load', () => {
        if (!match) throw new Error(IN_A_ROOM);
        match.open(this.storage.kind.read(saved));
      });
    } catch (error) {
      emit(this.#host, 'error', { message: messageOf(error) });
      throw error;
    }
  }

  history(): Promise<AsSaved<Saved>[]> {
    this.matches.settle();
    return this.storage.finishedGames();
  }

  hostUpdate(): void {
    if (this.panel?.appliesTo?.(this.match.record) === false) this.#frame.close();
  }

  props(words: Words): WidgetProps<Saved> {
    const { record, notice } = this.match;
    const { selection } = this.matches.current;
    const chosen = this.#tableInSetup;
    return {
      words,
      record,
      state: this.match.state as PadState,
      isOver: isOver(this.storage.kind, record),
      knownNames: this.panel ? knownNames(this.storage.store) : [],
      wouldAbandon: chosen !== undefined && !selection.canReturnFrom(chosen),
      waiting: chosen && selection.waitingAt(chosen),
      colorScheme: this.#host.colorScheme,
      offered: selection.config.table,
      hasDice: this.storage.kind.name === 'game',
      isUnderway: this.#isUnderway,
      panel: this.panel,
      notice: this.#fetcher.hasFailed ? 'missing' : notice,
    };
  }

  /** Hands the dice and the card what they draw with, beside their public properties. */
  lend(words: Words, marks: Marks): void {
    this.#words.setValue(words);
    this.#marks.setValue(marks);
  }

  /** The host's own match, unless it is out of sight, where nothing may replace its game. */
  #settleOwn(): Playing | undefined {
    this.matches.settle();
    return this.matches.remoteMatch ? undefined : this.matches.current.match;
  }

  get #isUnderway(): boolean {
    return isUnderway(this.storage.kind, this.match.record);
  }

  #offerSetup(selection: TableSelection<Saved>, before?: TableSelection<Saved>): void {
    const { config, awaitsChoice } = selection;
    selection.rememberForWindow();
    if (
      config.hasSetup === before?.config.hasSetup &&
      tableKey(config.table) === tableKey(before.config.table)
    )
      return;
    if (awaitsChoice && !this.matches.remoteMatch) this.#showSetup();
    else if (this.panel?.name === 'setup') this.#frame.close();
  }

  #showSetup(): void {
    const { record } = this.match;
    // In mid-game it must outlast the computer's moves.
    const appliesTo = this.#isUnderway ? undefined : (now: BaseRecord) => now === record;
    this.#frame.show({ name: 'setup', seats: record.seats, rules: record.rules, appliesTo });
  }

  #askForNewGame(): void {
    const { id } = this.matches.settle().record;
    if (this.matches.current.selection.config.hasSetup) this.#showSetup();
    else if (this.#isUnderway) this.#frame.show({ name: 'abandon', appliesTo: (now) => now.id === id });
    else this.newGame();
  }

  get #tableInSetup(): Table | undefined {
    const { panel } = this;
    if (panel?.name !== 'setup') return undefined;
    return {
      rules: panel.rules,
      seats: readSeats(panel.seats),
      seed: this.matches.current.selection.sync.table.seed,
    };
  }

  #leaveSetup(gameAt: (table: Table) => Saved | undefined): void {
    const match = this.#settleOwn();
    const table = this.#tableInSetup;
    const game = table && gameAt(table);
    if (!match || !game) return;
    this.#frame.close();
    match.restart(game, this.matches.current.selection.choose(table));
  }
}
