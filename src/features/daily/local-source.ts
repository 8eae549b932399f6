import type { ReactiveController } from 'lit';
import { timeUntilTomorrow } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import type { GameRecord } from '../../core/game/record.js';
import { stateOf } from '../../core/game/state.js';
import type { Table } from '../../core/game/table.js';
import { rulesKey } from '../../core/rules/rules.js';
import { dailyLogName, parseDailyLog, readDailyLog, type DailyLog } from '../../storage/daily/daily-log.js';
import { dayOfSeed, seedOfDay } from '../../storage/daily/day-seeds.js';
import { bestPerson, streaksOn, withTotals } from '../../storage/daily/days-played.js';
import { recordOf, type FinishedGame } from '../../storage/history/finished-game.js';
import { GAME_KIND } from '../../storage/records/game-kind.js';
import { isOver, isUnderway } from '../../storage/records/record-kind.js';
import { savedTables } from '../../storage/saves/saved-tables.js';
import { SaveSync } from '../../storage/sync/save-sync.js';
import type { GameWidget } from '../../ui/feature.js';
import type { DailySettings, DailyTable } from './daily-table.js';
import { announceResult, type DailySource, type Progress, type Schedule, type TryDetails } from './source.js';

/** The tries that this browser's log holds. A day's try is its first game with the page's rules. */
export class LocalSource implements DailySource, ReactiveController {
  readonly isRanked = false;

  readonly #game: GameWidget<DailySettings>;
  readonly #table: DailyTable;
  readonly #records = new WeakMap<FinishedGame, GameRecord>();
  #counted?: { log: DailyLog; today: Day; progress: Progress };
  /** The last game that was seen blank on its own day. One that was begun ahead of it is practice for good. */
  #blankId?: string;
  /** The game and the day's try, as they were when it was last checked that the right one is on show. */
  #checked?: { key: string | undefined; sync: SaveSync<GameRecord> };

  constructor(game: GameWidget<DailySettings>, table: DailyTable) {
    this.#game = game;
    this.#table = table;
    game.host.addController(this);
  }

  get schedule(): Schedule {
    const { today, rules } = this.#table;
    const { dailyStart: firstDay, timeZone } = this.#game.host;
    return { today, rules, firstDay, untilTomorrow: () => timeUntilTomorrow(Date.now(), timeZone) };
  }

  get progress(): Progress {
    const [log, { today }] = [this.#log, this.#table];
    if (this.#counted?.log !== log || this.#counted.today !== today) {
      const { days: tries, totals } = withTotals(this.#game.storage.store, log);
      const days: Progress['days'] = {};
      for (const day of Object.keys(tries)) days[day] = null;
      for (const [day, total] of Object.entries(totals)) days[day] = total ?? 'unknown';
      const unfinished = [log.postponed, log.unfinished].find((day) => day && days[day] === null) ?? null;
      this.#counted = { log, today, progress: { days, unfinished, ...streaksOn(totals, today) } };
    }
    return this.#counted.progress;
  }

  dayOfTry(record: GameRecord): Day | undefined {
    const day = this.#dayOf(record);
    if (!day) return undefined;
    if (day in this.progress.days) return this.#log.days[day]?.id === record.id ? day : undefined;
    const isFresh = !record.turns.length || !record.assisted || record.id === this.#blankId;
    return isFresh && this.#table.isOpen(day, record.rules) ? day : undefined;
  }

  detailsOf(day: Day): TryDetails {
    const id = this.#log.days[day]?.id;
    const game = id && this.#game.storage.history.find(id);
    if (!game || !game.plays) return {};
    if (!this.#records.has(game)) this.#records.set(game, recordOf(GAME_KIND, id, game));
    return { record: this.#records.get(game) };
  }

  showTry(day: Day): void {
    const game = this.#game;
    const before = game.match.record;
    const { unfinished } = this.#log;
    if (unfinished && unfinished < day)
      this.#write({ ...this.#log, unfinished: null, postponed: unfinished });
    this.#table.goTo(day);
    game.settle();
    const { record } = game.match;
    // Practice that was found under way at the day's table is not thrown away unasked.
    const isResumed = record.id !== before.id && isUnderway(GAME_KIND, record) && day in this.progress.days;
    const found = this.dayOfTry(record) || isResumed ? undefined : this.#findTry(day);
    if (!found) return;
    const { selection } = game;
    game.restart(found.record, selection.config.hasSetup ? selection.choose(found.table) : found.table);
  }

  hostUpdate(): void {
    this.logGame();
  }

  hostUpdated(): void {
    const { record } = this.#game.match;
    const day = this.#dayOf(record);
    const key = day && `${record.id} ${this.#log.days[day]?.id}`;
    const { sync } = this.#game.selection;
    const hasArrived = sync !== this.#checked?.sync;
    // Off this update, in the middle of which the page must hear of no change.
    if (key && key !== this.#checked?.key) queueMicrotask(() => this.#openTryIfDue(hasArrived));
    this.#checked = { key, sync };
  }

  /** Notes what is new in the game on the table. */
  logGame(): void {
    const { match, selection, host } = this.#game;
    const { record } = match;
    const day = this.#dayOf(record);
    if (!day) return;
    const isTry = this.dayOfTry(record) !== undefined;
    if (isTry && !record.turns.length) this.#blankId = record.id;
    let log = this.#log;
    if (isTry && record.turns.length && !log.days[day])
      log = { ...log, days: { ...log.days, [day]: { id: record.id } } };
    if (isTry && isUnderway(GAME_KIND, record)) {
      // A friend's link can start today's game while an earlier day's still waits, and that one must be found again.
      if (!log.unfinished) log = { ...log, unfinished: day };
    } else if (isTry || this.#hasOwnRules(record)) {
      if (log.unfinished === day) log = { ...log, unfinished: null };
      if (log.postponed === day) log = { ...log, postponed: undefined };
    }
    const hasJustEnded = isTry && isOver(GAME_KIND, record) && !log.days[day].streak;
    const state = hasJustEnded ? stateOf(record) : undefined;
    const total = state?.totals[bestPerson(state)];
    if (total !== undefined) log = { ...log, totals: { ...log.totals, [day]: total } };
    if (log !== this.#log) this.#write(log);
    // Another window that shows the same game leaves the event to the one that finished it.
    if (total !== undefined && selection.sync.madeLatestChange)
      announceResult(host, { day, total, streak: this.progress.streak, rank: null, players: null });
  }

  get #log(): DailyLog {
    return readDailyLog(this.#game.storage.store, this.#table.series);
  }

  #write(log: DailyLog): void {
    const { store } = this.#game.storage;
    store.write(dailyLogName(this.#table.series), parseDailyLog, withTotals(store, log));
  }

  #dayOf({ seed }: GameRecord): Day | undefined {
    const isInUse = this.#game.host.daily && !this.#game.isRemote && !this.#table.source;
    return isInUse ? dayOfSeed(this.#table.series, seed) : undefined;
  }

  #hasOwnRules({ rules }: Table): boolean {
    return rulesKey(rules) === rulesKey(this.#table.rules);
  }

  /** The day's try and the table for it. It is blank if the day is still to be played, and missing if it was given up. */
  #findTry(day: Day): { record: GameRecord; table: Table } | undefined {
    const { storage, selection } = this.#game;
    const { rules, series } = this.#table;
    const seed = seedOfDay(series, day);
    const here = { ...selection.sync.table, rules, seed };
    if (!(day in this.progress.days)) {
      const isOpen = this.#table.isOpen(day, rules);
      return isOpen
        ? { record: selection.blankAt({ ...selection.tableNow, rules, seed }), table: here }
        : undefined;
    }
    const { record } = this.detailsOf(day);
    if (record) return { record, table: here };
    return savedTables(storage.store, 'game')
      .filter(({ table }) => table.seed === seed)
      .map(({ table }) => ({ table, record: new SaveSync(storage, table, selection.blankAt).record }))
      .find(({ record }) => record.id === this.#log.days[day]?.id);
  }

  /**
   * The day's table may not hold its try. That can have been played with other seats or on another device, and
   * yesterday's link can have left practice there. A game that was begun since arriving at the table stays.
   */
  #openTryIfDue(hasArrived: boolean): void {
    const { match, selection, storage } = this.#game;
    const { record } = match;
    const day = this.#dayOf(record);
    if (!day || this.dayOfTry(record) || !this.#hasOwnRules(record)) return;
    const { challenge } = this.#table.link;
    const { table } = selection.sync;
    const isUntouched = !record.turns.length && (!record.assisted || !storage.saves.slotsAt(table).length);
    const isLeftOver = day in this.progress.days ? challenge && !isUnderway(GAME_KIND, record) : !challenge;
    const found =
      isUntouched || (isLeftOver && hasArrived && !selection.sync.madeLatestChange)
        ? this.#findTry(day)
        : undefined;
    // Each seat has its own dice, so a try at another seat is no answer to the challenge.
    if (found && (!challenge || found.record.seats[challenge.seat]?.level === null))
      this.#game.restart(found.record, found.table);
  }
}
