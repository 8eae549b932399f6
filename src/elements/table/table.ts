import { ContextProvider } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { browserDisks } from '../../browser/disk.js';
import type { PadState } from '../../game/pad.js';
import { copy } from '../../game/state.js';
import { asSaved, readSeats, tableKey, type AsSaved, type Table } from '../../game/table.js';
import type { Words } from '../../i18n/words.js';
import { isOver, isUnderway, type Kept } from '../../match/library/kind.js';
import type { Library } from '../../match/library/library.js';
import { knownNames } from '../../match/library/names.js';
import type { AnyLocalMatch } from '../../match/local-match.js';
import type { Sitter } from '../../match/match.js';
import type { Offer, Seating } from '../../match/seating.js';
import { messageOf, within } from '../../rules/check.js';
import type { Fetcher } from '../fetcher.js';
import { wordsContext } from '../language.js';
import { isFetched, type Panel } from '../panels/panel.js';
import { emit } from '../report.js';
import { marksContext, type Marks } from '../scorecard/marks.js';
import { Frame } from './frame.js';
import type { PressGuard } from './press-guard.js';
import type { SeatWish, TableActions, TableScene } from './scene.js';
import { Scrolling } from './scrolling.js';
import { Sitting, type SittingOptions } from './sitting.js';

export type TableHost = ReactiveElement & {
  colorScheme: string;
  setup: boolean;
  persist: boolean;
  storageKey?: string;
};

type Options<Saved extends Kept, Playing> = Omit<SittingOptions<Saved, Playing>, 'offer' | 'onSeated'> & {
  /** The table that the host's properties describe, and whatever else they say of it. */
  terms(): Pick<Offer, 'table'> & Partial<Offer>;
  reseat(wish: SeatWish): unknown;
  isAnimated?: () => boolean;
};

const IN_A_ROOM = 'the game is in a room; call leaveRoom() first';

/** What a game and a pad both do: hold a match, save and load it, start another, and open panels over it. */
export class TableController<
  Saved extends Kept,
  Playing extends AnyLocalMatch<Saved>,
  Guest extends Sitter<Saved> = never,
> implements ReactiveController {
  readonly sitting: Sitting<Saved, Playing, Guest>;
  readonly actions: TableActions;

  readonly #host: TableHost;
  readonly #fetcher: Fetcher;
  readonly #frame: Frame;
  readonly #words: ContextProvider<typeof wordsContext>;
  readonly #marks: ContextProvider<typeof marksContext>;

  constructor(host: TableHost, fetcher: Fetcher, options: Options<Saved, Playing>) {
    this.#host = host;
    this.#fetcher = fetcher;
    this.sitting = new Sitting(host, {
      ...options,
      offer: () => ({
        storageKey: host.storageKey ?? '',
        disks: host.persist ? browserDisks : undefined,
        hasSetup: host.setup,
        ...options.terms(),
      }),
      onSeated: (now, before) => this.#offerSetup(now, before),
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
      startSetup: () => this.#leaveSetup((table) => this.sitting.current.seating.blankAt(table)),
      resumeWaiting: () => this.#leaveSetup((table) => this.sitting.current.seating.waitingAt(table)),
      reseat: (wish) => options.reseat(wish),
      retry: fetcher.retry,
      guardPress: this.#frame.pressGuard,
    };
  }

  get match(): Playing | Guest {
    return this.sitting.shown;
  }

  get library(): Library<Saved> {
    return this.sitting.current.seating.library;
  }

  get panel(): Panel | undefined {
    return this.#frame.panel;
  }

  get pressGuard(): PressGuard {
    return this.#frame.pressGuard;
  }

  newGame(): void {
    const match = this.#settleOwn();
    const { blankAt, tableNow, keeper } = this.sitting.current.seating;
    if (match) match.restart(blankAt(tableNow), keeper.table);
    else emit(this.#host, 'error', { message: `cannot start a new game: ${IN_A_ROOM}` });
  }

  save(): AsSaved<Saved> {
    return copy(asSaved(this.sitting.settle().record));
  }

  load(saved: unknown): void {
    const match = this.#settleOwn();
    try {
      within('cannot load', () => {
        if (!match) throw new Error(IN_A_ROOM);
        match.open(this.library.kind.read(saved));
      });
    } catch (error) {
      emit(this.#host, 'error', { message: messageOf(error) });
      throw error;
    }
  }

  history(): Promise<AsSaved<Saved>[]> {
    this.sitting.settle();
    return this.library.finishedGames();
  }

  hostUpdate(): void {
    if (this.panel?.appliesTo?.(this.match.record) === false) this.#frame.close();
  }

  scene(words: Words): TableScene<Saved> {
    const { record, notice } = this.match;
    const { seating } = this.sitting.current;
    const chosen = this.#tableInSetup;
    return {
      words,
      record,
      state: this.match.state as PadState,
      isOver: isOver(this.library.kind, record),
      knownNames: this.panel ? knownNames(this.library.store) : [],
      wouldAbandon: chosen !== undefined && !seating.canReturnFrom(chosen),
      waiting: chosen && seating.waitingAt(chosen),
      colorScheme: this.#host.colorScheme,
      offered: seating.offer.table,
      hasDice: this.library.kind.name === 'game',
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
    this.sitting.settle();
    return this.sitting.guest ? undefined : this.sitting.current.match;
  }

  get #isUnderway(): boolean {
    return isUnderway(this.library.kind, this.match.record);
  }

  #offerSetup(seating: Seating<Saved>, before?: Seating<Saved>): void {
    const { offer, awaitsChoice } = seating;
    seating.stay();
    if (offer.hasSetup === before?.offer.hasSetup && tableKey(offer.table) === tableKey(before.offer.table))
      return;
    if (awaitsChoice && !this.sitting.guest) this.#showSetup();
    else if (this.panel?.name === 'setup') this.#frame.close();
  }

  #showSetup(): void {
    const { record } = this.match;
    // In mid-game it must outlast the computer's moves.
    const appliesTo = this.#isUnderway ? undefined : (now: Kept) => now === record;
    this.#frame.show({ name: 'setup', seats: record.seats, rules: record.rules, appliesTo });
  }

  #askForNewGame(): void {
    const { id } = this.sitting.settle().record;
    if (this.sitting.current.seating.offer.hasSetup) this.#showSetup();
    else if (this.#isUnderway) this.#frame.show({ name: 'abandon', appliesTo: (now) => now.id === id });
    else this.newGame();
  }

  get #tableInSetup(): Table | undefined {
    const { panel } = this;
    if (panel?.name !== 'setup') return undefined;
    return {
      rules: panel.rules,
      seats: readSeats(panel.seats),
      seed: this.sitting.current.seating.keeper.table.seed,
    };
  }

  #leaveSetup(gameAt: (table: Table) => Saved | undefined): void {
    const match = this.#settleOwn();
    const table = this.#tableInSetup;
    const game = table && gameAt(table);
    if (!match || !game) return;
    this.#frame.close();
    match.restart(game, this.sitting.current.seating.choose(table));
  }
}
