import { initialState, Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { messageOf } from '../../core/check.js';
import type { BaseRecord } from '../../core/game/table.js';
import type { Rules } from '../../core/rules/rules.js';
import { nextSlice } from '../../core/time-slices.js';
import { recordOf } from '../../storage/history/finished-game.js';
import { nameOf, type HistoryEntry } from '../../storage/history/history.js';
import { forgetNames } from '../../storage/names.js';
import { distinctRules } from '../../storage/played-rules.js';
import { GAME_KIND } from '../../storage/records/game-kind.js';
import type { Store } from '../../storage/store.js';
import { storedGames } from '../../storage/history/stored-games.js';
import { reportOnce } from '../../ui/base/events.js';
import type { SolverChunk } from '../../ui/feature.js';
import { warmFormats } from '../../ui/texts/warm-up.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { KIND_NAMES, KINDS, legacyEntries } from './backup/backup.js';
import { openFile, saveToFile } from './backup/save-and-open.js';
import { clearGames } from './clear.js';
import { deleteGame } from './backup/deleted-games.js';
import { forgetGivenAway, givenAwayIn, noteGivenAway } from './given-away.js';
import { seatOf, type Person } from './people.js';
import { NAMES_AT_FIRST } from './people.view.js';
import { nobody, theOnlyPerson, type Whose } from './progress.js';
import type { FileOutcome, StatsActions, StatsPanelData, StatsProps } from './props.js';
import { statsView } from './stats.view.js';
import { summaryOf, type Summary } from './summary.js';

/** The stored names that the panel is drawn from. */
const WATCHED_NAMES = /^(history:|stats:|totals)/;

const GAMES_CHARTED = 20;
/** A longer history is read in slices before it is first drawn. */
const READ_AT_ONCE = 50;
/** A second tap that comes sooner was made before the question could be read. */
const READING_MS = 800;

/** The statistics of the game or the pad under one set of rules: everyone's, or one person's. */
export class StatsPanel extends PanelElement {
  /** The rules that it opens with. */
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) personKey?: string;
  /** The game on the table, while it is over. A computer can end it, and a script can reopen a pad. */
  @property({ attribute: false }) finished?: BaseRecord | null;
  @property({ attribute: false }) solver?: SolverChunk;
  @property({ attribute: false }) solverStatus?: 'absent' | 'loaded' | 'failed';

  /** What is shown stays until the history has been read again. */
  @state() private summary?: Summary;
  /** Goes up whenever the history may have changed. */
  @state() private revision = 0;
  @state() private chosenRules?: Rules;
  @state() private showsAllNames = false;
  @state() private page = 0;
  @state() private askedToClearAt?: number;
  @state() private deletingId?: string;
  @state() private deletion?: StatsProps['deletion'];
  @state() private fileOutcome?: FileOutcome;

  #isTransferring = false;
  #stops: ((() => void) | undefined)[] = [];

  constructor() {
    super();
    const onError = (error: unknown) => reportOnce(this.widget.host, messageOf(error));
    new Task(this, {
      args: () => [this.isConnected, this.revision, this.finished],
      task: ([isConnected], { signal }) => (isConnected ? this.#read(signal) : initialState),
      onComplete: (summary: Summary) => (this.summary = summary),
      onError,
    });
    new Task(this, {
      args: () => [this.isConnected && this.solver?.module, this.summary],
      task: ([solver], { signal }) => (solver ? this.#solveCharted(signal) : initialState),
      onError,
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { storage, chunks } = this.widget;
    const { store } = storage;
    this.#stops = [
      chunks.add(() => this.#unsolved() && this.solver),
      store.area?.watch((key) => {
        if (key === null || WATCHED_NAMES.test(store.nameOf(key))) this.revision++;
      }),
    ];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops) stop?.();
    this.askedToClearAt = this.deletingId = this.deletion = undefined;
  }

  protected override willUpdate(): void {
    const { storage } = this.widget;
    if (this.hasUpdated) return;
    // A person's page is opened from everyone's, which has read the history already.
    const isQuick =
      this.personKey ?? storage.store.names(nameOf(storage.kind.name, '')).length <= READ_AT_ONCE;
    if (isQuick) this.summary = summaryOf(storage, this.#rules);
  }

  protected override render(): TemplateResult {
    const { words, summary } = this;
    if (!summary) return html`<p>${words.say('loading')}</p>`;
    const trend = this.#charted().map(({ id, game, seat }) => ({
      total: game.totals[seat],
      givenAway: givenAwayIn(this.#store, id, seat),
    }));
    const props = {
      ...summary,
      words,
      isPad: this.#isPad,
      rules: this.#rules,
      ruleSets: distinctRules([this.rules, ...summary.playedRules, this.#rules]),
      otherRoomRules: this.chosenRules ? undefined : summary.otherRoomRules,
      person: this.#person,
      whose: this.#whose,
      showsAllNames: this.showsAllNames,
      lacksSolver: this.solverStatus === 'failed',
      trend: trend.reverse(),
      page: this.page,
      isAsking: this.askedToClearAt !== undefined,
      deletingId: this.deletingId,
      deletion: this.deletion,
      fileOutcome: this.fileOutcome,
    };
    return statsView(props, this.#actions);
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    void this.widget.chunks.load();
    // Another window has cleared this person's games.
    if (this.personKey && !this.#person) this.widget.dialog.back();
  }

  readonly #actions: StatsActions = {
    choose: (person, press) => {
      const panel: StatsPanelData = { name: 'stats', person, rules: this.#rules };
      this.widget.dialog.push(panel, press);
    },
    chooseRules: (rules) => {
      this.chosenRules = rules;
      this.page = 0;
      this.#refresh();
      // The button that leads to a room's rules goes once it is pressed.
      void this.#focus('.rule-set select');
    },
    back: () => this.widget.dialog.back(),
    showAllNames: () => {
      this.showsAllNames = true;
      void this.#focus('.person', NAMES_AT_FIRST);
    },
    openGame: ({ kind, id, game }, press) => {
      const name = this.#isPad ? 'stats' : 'review';
      if (this.widget.hasPanel(name))
        this.widget.dialog.push({ name, record: recordOf(KINDS[kind], id, game) }, press);
    },
    askToDelete: ({ id }) => {
      this.deletingId = id;
      this.deletion = undefined;
      void this.#focus('.deleting button');
      void this.#reveal('.deleting');
    },
    keepGame: () => {
      this.querySelector<HTMLElement>('.past-games [aria-expanded=true]')?.focus({ preventScroll: true });
      this.deletingId = undefined;
    },
    deleteGame: (entry) => {
      if (this.#isTransferring) return;
      const isDeleted = deleteGame(this.widget.storage, entry);
      this.#refresh();
      this.deletion = isDeleted ? 'gameDeleted' : 'gameNotDeleted';
      void this.#focus('.deletion-news');
      void this.#reveal('.deletion-news');
    },
    retry: (press) => {
      this.widget.chunks.retry(press);
      // The button goes when the solver comes.
      void this.#focus('.trend-title');
    },
    turnTo: (page) => (this.page = page),
    save: () => void this.#transfer(() => saveToFile(this.#store)),
    open: (file) => void this.#transfer(() => openFile(this.#store, file)),
    clear: ({ timeStamp, detail: taps }) => {
      if (this.#isTransferring) return;
      if (this.askedToClearAt === undefined) this.askedToClearAt = timeStamp;
      else if (!taps || timeStamp - this.askedToClearAt > READING_MS) this.#clear();
    },
  };

  get #rules(): Rules {
    return this.chosenRules ?? this.rules;
  }

  get #store(): Store {
    return this.widget.storage.store;
  }

  get #isPad(): boolean {
    return this.widget.storage.kind.name === 'pad';
  }

  get #person(): Person | undefined {
    return this.summary?.people.find(({ key }) => key === this.personKey);
  }

  get #whose(): Whose {
    const person = this.#person;
    if (person) return seatOf(person);
    return this.#isPad ? nobody : theOnlyPerson;
  }

  #charted(): (HistoryEntry & { seat: number })[] {
    const whose = this.#whose;
    return (this.summary?.games ?? [])
      .filter(({ game }) => !game.instant && whose(game.seats) !== undefined)
      .slice(0, GAMES_CHARTED)
      .map((entry) => ({ ...entry, seat: whose(entry.game.seats)! }));
  }

  #unsolved(): (HistoryEntry & { seat: number }) | undefined {
    return this.#charted().find(({ id, seat }) => givenAwayIn(this.#store, id, seat) === undefined);
  }

  async #focus(selector: string, index = 0): Promise<void> {
    await this.updateComplete;
    this.querySelectorAll<HTMLElement>(selector)[index]?.focus({ preventScroll: true });
  }

  async #reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }

  async #read(signal: AbortSignal): Promise<Summary> {
    const { storage } = this.widget;
    await nextSlice(signal);
    await storedGames(storage.store, KIND_NAMES, signal);
    await warmFormats(this.words, signal);
    const legacy = await legacyEntries(storage.store, storage.kind.name, signal);
    await nextSlice(signal);
    const summary = summaryOf(storage, this.#rules, legacy);
    await nextSlice(signal);
    return summary;
  }

  async #solveCharted(signal: AbortSignal): Promise<void> {
    const { SolverTables, mistakesOf } = this.solver!.module!;
    let tables;
    for (let next; (next = this.#unsolved());) {
      await nextSlice(signal);
      tables ??= SolverTables.for(this.#rules);
      const points = await mistakesOf(tables, recordOf(GAME_KIND, next.id, next.game), next.seat, signal);
      signal.throwIfAborted();
      noteGivenAway(this.#store, next.id, next.seat, points);
      this.requestUpdate();
    }
  }

  async #transfer(transfer: () => Promise<FileOutcome>): Promise<void> {
    if (this.#isTransferring) return;
    this.#isTransferring = true;
    this.askedToClearAt = undefined;
    this.fileOutcome = { say: (words) => words.say('fileBusy') };
    const outcome = await transfer().catch(
      (error: unknown) => void reportOnce(this.widget.host, messageOf(error)),
    );
    // The figures and the word on the file change together.
    this.summary = await this.#read(new AbortController().signal);
    this.fileOutcome = outcome;
    this.#isTransferring = false;
    // The games that were added have pushed it down.
    await this.#reveal('.file-news');
  }

  #clear(): void {
    const { storage } = this.widget;
    clearGames(storage, this.#rules);
    forgetNames(storage.store);
    if (!this.#isPad) forgetGivenAway(storage.store);
    this.page = 0;
    this.#refresh();
  }

  /** Shows the history as it is now, and drops every question and message about how it was. */
  #refresh(): void {
    this.summary = summaryOf(this.widget.storage, this.#rules);
    this.revision++;
    this.askedToClearAt = this.fileOutcome = this.deletingId = this.deletion = undefined;
    // The board has a best total or a tally of its own.
    this.widget.host.requestUpdate();
  }
}
