import { isDay, messageOf } from '../../core/check.js';
import { dayAt, type Day } from '../../core/days/day.js';
import { tableKey, type Table } from '../../core/game/table.js';
import { rulesKey, type Rules } from '../../core/rules/rules.js';
import { browserStorage } from '../../storage/browser-storage.js';
import { Store } from '../../storage/store.js';
import type { TableConfig } from '../../storage/sync/table-selection.js';
import { CHALLENGE_PARAMETER, parameterOf, replaceParameter } from '../../ui/base/page-address.js';
import type { GameWidget, WidgetHost } from '../../ui/feature.js';
import { readChallenge, tableFor, type Challenge } from './challenge.js';
import { readDailyLog } from './daily-log.js';
import { dayOfSeed, seedOfDay } from './days.js';

export interface DailySettings {
  daily: boolean;
  share?: boolean;
  timeZone?: string;
  seed?: string;
  instantWin?: boolean;
}

type Link = { challenge?: Challenge; damage?: string };

function readLink(page: Document): Link {
  const code = parameterOf(page, CHALLENGE_PARAMETER);
  try {
    // Some apps join the message to the link.
    return code === null ? {} : { challenge: readChallenge(code.split(/\s/)[0]) };
  } catch (error) {
    return { damage: messageOf(error) };
  }
}

/** Which table is played at, where that is the day's, or a friend's from a link. */
export class DailyTable {
  readonly #game: GameWidget<DailySettings>;
  readonly #host: WidgetHost & DailySettings;
  #link?: Link;
  #chosen?: { settings: string; day: Day };

  constructor(game: GameWidget<DailySettings>) {
    this.#game = game;
    this.#host = game.host;
  }

  get isShared(): boolean {
    return this.#host.share ?? this.#host.daily;
  }

  /** The name that the daily seeds start with. */
  get series(): string {
    return this.#host.seed ?? 'daily';
  }

  get today(): Day {
    return dayAt(Date.now(), this.#host.timeZone);
  }

  /** What the page's address said when it was first looked at. */
  get link(): Link {
    return this.isShared ? (this.#link ??= readLink(this.#host.ownerDocument)) : {};
  }

  /** The day whose game is on offer. It changes only when asked to, so that midnight takes no game away. */
  get day(): Day {
    const { storageKey = '', persist } = this.#host;
    const { series } = this;
    const settings = this.#settings;
    if (this.#chosen?.settings !== settings) {
      const { unfinished } = readDailyLog(
        new Store(storageKey, persist ? browserStorage.shared : undefined),
        series,
      );
      this.#chosen = { settings, day: unfinished && isDay(unfinished) ? unfinished : this.today };
    }
    return this.#chosen.day;
  }

  /** Any other day's game, reached by a link or loaded, is practice. So is a link with rules of its own. */
  counts(day: Day, rules: Rules): boolean {
    const hasLinksRules = this.link.challenge && rulesKey(rules) !== rulesKey(this.#ownTable.rules);
    return !hasLinksRules && (day === this.day || day === this.today);
  }

  moveToToday(): void {
    this.#chosen = { settings: this.#settings, day: this.today };
    this.#host.requestUpdate();
  }

  /** Leaves any challenge, after a reload too, for the visitor's own game: the unfinished one, or else today's. */
  goToOwnGame(): void {
    if (this.link.challenge) replaceParameter(this.#host.ownerDocument, CHALLENGE_PARAMETER);
    this.#link = {};
    this.#chosen = undefined;
    this.#host.requestUpdate();
  }

  /** A challenge has taken the visitor to another table than their own. */
  get isAway(): boolean {
    return tableKey(this.config.table) !== tableKey(this.#ownTable);
  }

  get config(): Pick<TableConfig, 'table'> & Partial<TableConfig> {
    const { challenge } = this.link;
    if (!challenge) return { table: this.#ownTable, dealsSeeds: this.isShared };
    const day = this.#host.daily ? dayOfSeed(this.series, challenge.seed) : undefined;
    const isPractice = day !== undefined && !this.counts(day, challenge.rules);
    return {
      table: tableFor(challenge, this.#game.describedTable.seats),
      hasSetup: false,
      isPractice,
      isFromLink: true,
    };
  }

  get #ownTable(): Table {
    const { daily, instantWin = false } = this.#host;
    const described = this.#game.describedTable;
    if (!daily) return described;
    // With the same dice for all, a served Generala would end everyone's puzzle at the same roll.
    const rules = { ...described.rules, instantWin };
    return { ...described, rules, seed: seedOfDay(this.series, this.day) };
  }

  get #settings(): string {
    const { storageKey, persist, timeZone } = this.#host;
    return JSON.stringify([storageKey, persist, timeZone, this.series]);
  }
}
