import { isDay } from '../../core/check.js';
import { dayAt, type Day } from '../../core/days/day.js';
import { PERSON, type Table } from '../../core/game/table.js';
import { rulesKey, type Rules } from '../../core/rules/rules.js';
import { browserStorage } from '../../storage/browser-storage.js';
import { readDailyLog } from '../../storage/daily/daily-log.js';
import { dayOfSeed, seedOfDay } from '../../storage/daily/day-seeds.js';
import { parseTexts, Store } from '../../storage/store.js';
import type { TableConfig } from '../../storage/sync/table-selection.js';
import { CHALLENGE_PARAMETER, replaceParameter } from '../../ui/base/page-address.js';
import { afterParsing } from '../../ui/base/page-parsing.js';
import type { GameWidget, WidgetHost } from '../../ui/feature.js';
import type { Pace } from '../../ui/game/pace.js';
import { readLink, tableFor, type Challenge, type Link } from './challenge.js';
import type { DailySource } from './source.js';

export interface DailySettings {
  daily: boolean;
  dailyStart?: Day;
  share?: boolean;
  shareName?: string;
  shareUrl?: string;
  timeZone?: string;
  seed?: string;
  instantWin?: boolean;
  pace: Pace;
}

/** By host, so that the games on a page can tell which of them a link is for. */
const tables = new WeakMap<Element, DailyTable>();

export const dailyTableOf = (host: Element): DailyTable => tables.get(host)!;

/** Which table is played at, where that is a day's, or a friend's from a link. */
export class DailyTable {
  /** Gives `source`. The ranked game sets it. */
  findSource?: () => DailySource | undefined;

  readonly #game: GameWidget<DailySettings>;
  readonly #host: WidgetHost & DailySettings;
  #link?: Link;
  #chosen?: { settings: string; day: Day; isPicked: boolean };

  constructor(game: GameWidget<DailySettings>) {
    this.#game = game;
    this.#host = game.host;
    tables.set(game.host, this);
  }

  /** There while the tries that count are kept elsewhere than in this browser's log. Every local game is then practice. */
  get source(): DailySource | undefined {
    return this.findSource?.();
  }

  get isShared(): boolean {
    return this.#host.share ?? this.#host.daily;
  }

  /** The name that the daily seeds start with. */
  get series(): string {
    return this.#host.seed ?? 'daily';
  }

  get today(): Day {
    return this.source?.schedule?.today ?? dayAt(Date.now(), this.#host.timeZone);
  }

  /** The rules of a day's game. A served Generala would end everyone's at the same roll, so it wins only if asked to. */
  get rules(): Rules {
    const { instantWin = false } = this.#host;
    return this.source?.schedule?.rules ?? { ...this.#game.describedTable.rules, instantWin };
  }

  /** What the page's address said when it was first looked at, unless that is for another game. */
  get link(): Link {
    if (!this.isShared) return {};
    if (!this.#link) {
      this.#link = readLink(this.#host.ownerDocument);
      // The game that it is for may come later in the page.
      if (this.#link.challenge) afterParsing(() => this.#host.requestUpdate());
    }
    const { challenge } = this.#link;
    return challenge && !this.#takes(challenge) ? {} : this.#link;
  }

  /** The day whose game is on offer. It changes only when asked to, so that midnight takes no game away. */
  get day(): Day {
    return this.#choice.day;
  }

  /** The visitor went to that day, which was not today. */
  get isPicked(): boolean {
    return this.#choice.isPicked;
  }

  /** Whether a game of this day that has yet to begin could be its try. */
  isOpen(day: Day, rules: Rules): boolean {
    const isCurrent = day === this.today || (day === this.day && !this.isPicked);
    return isCurrent && !this.source && rulesKey(rules) === rulesKey(this.rules);
  }

  moveToToday(): void {
    this.#chosen = { settings: this.#settings, day: this.today, isPicked: false };
    this.#host.requestUpdate();
  }

  /** Leaves any challenge, after a reload too, for a day's game. With no day it is the unfinished one, or today's. */
  goTo(day?: Day): void {
    const { today } = this;
    if (this.link.challenge) replaceParameter(this.#host.ownerDocument, CHALLENGE_PARAMETER);
    const isPicked = day !== undefined && day !== today;
    this.#store('own').write(this.#pickName, parseTexts, isPicked ? [day, today] : undefined);
    this.#link = {};
    this.#chosen = day ? { settings: this.#settings, day, isPicked } : undefined;
    this.#host.requestUpdate();
  }

  get config(): Pick<TableConfig, 'table'> & Partial<TableConfig> {
    const { challenge } = this.link;
    const { ownTable } = this;
    const table = challenge ? tableFor(challenge, ownTable.seats) : ownTable;
    const day = this.#host.daily ? dayOfSeed(this.series, table.seed) : undefined;
    const isPractice = day !== undefined && !this.isOpen(day, table.rules);
    return challenge
      ? { table, isPractice, hasSetup: false, isFromLink: true }
      : { table, isPractice, dealsSeeds: this.isShared };
  }

  /** The visitor's table, where no link leads to another. */
  get ownTable(): Table {
    const described = this.#game.describedTable;
    if (!this.#host.daily) return described;
    // Practice for the ranked game is played alone, as that is.
    const seats = this.source ? [PERSON] : described.seats;
    return { seats, rules: this.rules, seed: seedOfDay(this.series, this.day) };
  }

  /** The day that this window picked today, or else that of the try under way, or else today. */
  get #choice(): { day: Day; isPicked: boolean } {
    const settings = this.#settings;
    if (this.#chosen?.settings === settings) return this.#chosen;
    const { today, source } = this;
    const [picked, pickedOn] = this.#store('own').read(this.#pickName, parseTexts) ?? [];
    const isPicked = pickedOn === today;
    const day = isPicked ? picked : readDailyLog(this.#store('shared'), this.series).unfinished;
    const choice = { settings, day: day && isDay(day) ? day : today, isPicked };
    // Until a source has named today, this device's clock is only a guess at it.
    if (!source || source.schedule) this.#chosen = choice;
    return choice;
  }

  /** A link goes to the first of the page's games that it fits best. */
  #takes(challenge: Challenge): boolean {
    const onPage = [...(this.#host.getRootNode() as Document).querySelectorAll(this.#host.localName)];
    const all = [...onPage.flatMap((host) => tables.get(host) ?? []), this];
    const [best] = all.sort((a, b) => b.#fitOf(challenge) - a.#fitOf(challenge));
    return best === this && this.#fitOf(challenge) > 0;
  }

  /** A daily game takes only its own series. Any other takes any link, since a page may change its seed or rules. */
  #fitOf({ seed, rules }: Challenge): number {
    const { daily, seed: ownSeed } = this.#host;
    const isOwnSeed = daily ? dayOfSeed(this.series, seed) : seed === ownSeed;
    if (!this.isShared || (daily && !isOwnSeed)) return 0;
    return (isOwnSeed ? 5 : ownSeed ? 1 : 3) + Number(rulesKey(rules) === rulesKey(this.ownTable.rules));
  }

  #store(area: 'own' | 'shared'): Store {
    const { storageKey = '', persist } = this.#host;
    return new Store(storageKey, persist ? browserStorage[area] : undefined);
  }

  get #pickName(): string {
    return `daily-pick:${this.series}:`;
  }

  get #settings(): string {
    const { storageKey, persist, timeZone } = this.#host;
    return JSON.stringify([storageKey, persist, timeZone, this.series]);
  }
}
