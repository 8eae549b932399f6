import type { Rules } from '../../core/rules/rules.js';
import { nextSlice } from '../../core/time-slices.js';
import type { AnyGameStorage } from '../../storage/game-storage.js';
import { recordOf } from '../../storage/history/finished-game.js';
import { nameOf, type HistoryEntry } from '../../storage/history/history.js';
import { forgetNames } from '../../storage/names.js';
import { GAME_KIND } from '../../storage/records/game-kind.js';
import { PAD_KIND } from '../../storage/records/pad-kind.js';
import type { PanelContent } from '../../ui/panels/panel.js';
import type { Words } from '../../ui/texts/words.js';
import { ReviewVisit } from '../review/review.element.js';
import { legacyEntries, storedGames } from './backup/backup.js';
import { openFile, saveToFile } from './backup/save-and-open.js';
import { personText, warmFormats } from './formats.js';
import { forgetGivenAway, givenAwayIn, noteGivenAway } from './given-away.js';
import { Job } from './job.js';
import { seatOf, type Person } from './people.js';
import { NAMES_AT_FIRST } from './people.view.js';
import { nobody, theOnlyPerson, type Whose } from './progress.js';
import { placeOfPerson, type FileNews, type StatsActions } from './props.js';
import { SheetVisit } from './sheet-visit.js';
import { recordView } from './stats.view.js';
import { summaryOf, type Summary } from './summary.js';
import type { Desk } from './supplies.js';

/** The stored names that the panel is drawn from. */
const OF_THE_RECORD = /^(history:|stats:|totals)/;

const GAMES_CHARTED = 20;
/** A longer history is read in slices before it is first drawn. */
const READ_AT_ONCE = 50;
/** A second tap that comes sooner was made before the question could be read. */
const READING_MS = 800;

/** The game's or the pad's record under one set of rules, and the person and past game opened from it. */
export class RecordVisit {
  readonly #desk: Desk;
  readonly #storage: AnyGameStorage;
  readonly #rules: Rules;
  readonly #isPad: boolean;
  readonly #reading: Job;
  readonly #solving: Job;
  #words?: Words;
  #isStale = true;
  #stopWatching?: () => void;
  #summary?: Summary;
  #past?: ReviewVisit | SheetVisit;
  #chosenKey?: string;
  #showsAllNames = false;
  #page = 0;
  #askedAt?: number;
  #fileNews?: FileNews;
  #isTransferring = false;

  constructor(desk: Desk, storage: AnyGameStorage, rules: Rules) {
    this.#desk = desk;
    this.#storage = storage;
    this.#rules = rules;
    this.#isPad = storage.kind.name === 'pad';
    this.#reading = new Job(desk.fail);
    this.#solving = new Job(desk.fail);
    if (storage.store.names(nameOf(storage.kind.name, '')).length <= READ_AT_ONCE)
      this.#summary = summaryOf(storage, rules);
  }

  get needsSolver(): boolean {
    return this.#past?.needsSolver ?? Boolean(this.#unsolved());
  }

  work(): void {
    if (this.#past) return this.#review?.work();
    this.#stopWatching ??= this.#storage.store.area?.watch((key) => {
      if (key === null || OF_THE_RECORD.test(this.#storage.store.nameOf(key))) {
        this.refresh();
        this.#desk.redraw();
      }
    });
    if (this.#isStale) this.#reading.start((signal) => this.#read(signal));
    if (this.#desk.solver() && this.#unsolved()) this.#solving.start((signal) => this.#solve(signal));
  }

  /** The history may have changed. What is shown stays until it has been read again. */
  refresh(): void {
    this.#reading.stop();
    this.#isStale = true;
  }

  pause(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#isStale = true;
    this.#reading.stop();
    this.#solving.stop();
    this.#review?.pause();
  }

  content(words: Words): PanelContent {
    this.#words = words;
    if (this.#past) return this.#past.content(words);
    const person = this.#person;
    const heading = person
      ? { title: personText(words, person), key: `record:${person.key}` }
      : { title: words.say('stats'), key: 'record' };
    if (!this.#summary) return { ...heading, body: undefined };
    const { store } = this.#storage;
    const trend = this.#charted().map(({ id, game, seat }) => ({
      total: game.totals[seat],
      givenAway: givenAwayIn(store, id, seat),
    }));
    const props = {
      words,
      ...this.#summary,
      isPad: this.#isPad,
      person,
      whose: this.#whose,
      showsAllNames: this.#showsAllNames,
      lacksSolver: this.#desk.supplier.hasFailed && !this.#desk.solver(),
      trend: trend.reverse(),
      page: this.#page,
      isAsking: this.#askedAt !== undefined,
      fileNews: this.#fileNews,
    };
    return { ...heading, body: recordView(props, this.#actions) };
  }

  readonly #actions: StatsActions = {
    choose: (person) => {
      const before = this.#person;
      this.#chosenKey = person?.key;
      this.#askedAt = undefined;
      this.#page = 0;
      this.#desk.redraw(before ? placeOfPerson(before) : 'back');
    },
    showAllNames: () => {
      this.#showsAllNames = true;
      this.#desk.redraw(placeOfPerson(this.#summary!.people[NAMES_AT_FIRST]));
    },
    openGame: ({ id, game }) => {
      const leave = () => {
        this.#review?.pause();
        this.#past = undefined;
        this.#desk.redraw(`game-${id}`);
      };
      this.pause();
      this.#askedAt = undefined;
      this.#past = this.#isPad
        ? new SheetVisit(recordOf(PAD_KIND, id, game), leave)
        : new ReviewVisit(this.#desk, recordOf(GAME_KIND, id, game), leave);
      this.#desk.redraw('back');
    },
    retry: () => {
      this.#desk.supplier.retry();
      // The button goes when the solver comes.
      this.#desk.redraw('trend');
    },
    turnTo: (page) => {
      this.#page = page;
      this.#desk.redraw();
    },
    save: () => void this.#transfer(() => saveToFile(this.#storage.store)),
    open: (file) => void this.#transfer(() => openFile(this.#storage.store, file)),
    clear: (event) => {
      const now = event?.timeStamp ?? 0;
      if (this.#isTransferring) return;
      if (this.#askedAt === undefined) this.#askedAt = now;
      else if (!event?.detail || now - this.#askedAt > READING_MS) this.#clear();
      this.#desk.redraw();
    },
  };

  get #review(): ReviewVisit | undefined {
    return this.#past instanceof ReviewVisit ? this.#past : undefined;
  }

  /** None as well once another window has cleared the chosen one's games. */
  get #person(): Person | undefined {
    return this.#summary?.people.find(({ key }) => key === this.#chosenKey);
  }

  get #whose(): Whose {
    const person = this.#person;
    if (person) return seatOf(person);
    return this.#isPad ? nobody : theOnlyPerson;
  }

  #charted(): (HistoryEntry & { seat: number })[] {
    const whose = this.#whose;
    return (this.#summary?.games ?? [])
      .filter(({ game }) => !game.instant && whose(game.seats) !== undefined)
      .slice(0, GAMES_CHARTED)
      .map((listed) => ({ ...listed, seat: whose(listed.game.seats)! }));
  }

  #unsolved(): (HistoryEntry & { seat: number }) | undefined {
    if (this.#isPad) return undefined;
    return this.#charted().find(({ id, seat }) => givenAwayIn(this.#storage.store, id, seat) === undefined);
  }

  async #read(signal: AbortSignal): Promise<void> {
    await nextSlice(signal);
    await storedGames(this.#storage.store, signal);
    if (this.#words) await warmFormats(this.#words, signal);
    const left = await legacyEntries(this.#storage.store, this.#storage.kind.name, signal);
    await nextSlice(signal);
    this.#summary = summaryOf(this.#storage, this.#rules, left);
    await nextSlice(signal);
    this.#isStale = false;
    this.#desk.redraw();
  }

  async #solve(signal: AbortSignal): Promise<void> {
    const { SolverTables, mistakesOf } = this.#desk.solver()!;
    const { store } = this.#storage;
    await nextSlice(signal);
    const tables = SolverTables.for(this.#rules);
    for (let next = this.#unsolved(); next; next = this.#unsolved()) {
      const points = await mistakesOf(tables, recordOf(GAME_KIND, next.id, next.game), next.seat, signal);
      signal.throwIfAborted();
      noteGivenAway(store, next.id, next.seat, points);
      this.#desk.redraw();
      await nextSlice(signal);
    }
  }

  async #transfer(transfer: () => Promise<FileNews>): Promise<void> {
    if (this.#isTransferring) return;
    this.#isTransferring = true;
    this.#askedAt = undefined;
    this.#fileNews = { say: (words) => words.say('fileBusy') };
    this.#desk.redraw();
    const news = await transfer().catch((error: unknown) => void this.#desk.fail(error));
    await nextSlice();
    this.#summary = summaryOf(this.#storage, this.#rules);
    await nextSlice();
    this.#fileNews = news;
    this.#isTransferring = false;
    this.refresh();
    this.#desk.redraw();
  }

  #clear(): void {
    this.pause();
    this.#storage.clear(this.#rules);
    forgetNames(this.#storage.store);
    if (!this.#isPad) forgetGivenAway(this.#storage.store);
    this.#summary = summaryOf(this.#storage, this.#rules);
    this.#askedAt = this.#fileNews = undefined;
    this.#page = 0;
  }
}
