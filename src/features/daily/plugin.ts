import { initialState, Task, TaskStatus } from '@lit/task';
import { html, type ReactiveController } from 'lit';
import type { Day } from '../../core/days/day.js';
import type { News } from '../../core/game/news.js';
import type { GameRecord } from '../../core/game/record.js';
import type { DailyState, GameState } from '../../core/game/state.js';
import { expertTotal } from '../../core/match/expert-total.js';
import { dayOfSeed } from '../../storage/daily/day-seeds.js';
import { define } from '../../ui/base/define.js';
import { reportOnce } from '../../ui/base/events.js';
import { scrollToLinked } from '../../ui/base/page-address.js';
import type { Panel, PanelContent } from '../../ui/dialog/panel.js';
import type { GamePlugin, GameWidget, PanelAction, WidgetHost } from '../../ui/feature.js';
import type { Additions, GameProps, TurnProps } from '../../ui/props.js';
import { answerButtons, type Action } from '../../ui/views/buttons.js';
import { bannersOf, bannerStyles } from './banners.js';
import { byHandStyles, byHandView } from './by-hand.view.js';
import { CalendarPanel } from './calendar.element.js';
import { calendarStyles } from './calendar.styles.js';
import { carriedNames } from './carried-names.js';
import type { DailySettings, DailyTable } from './daily-table.js';
import { DayNavigator } from './day-navigator.js';
import { endingStyles } from './ending.styles.js';
import { endingView } from './ending.view.js';
import { LocalSource } from './local-source.js';
import { MinuteTimer } from './minute-timer.js';
import { Sharer } from './sharer.js';
import type { DailySource } from './source.js';
import { bestOfOtherDays, numberOf, scoreOf, type DailyStatus } from './status.js';
import { english } from './texts.js';
import { bannerTexts, challengeText, expertText, nextGameText } from './wording.js';

const CALENDAR_ICON = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';

/** The ending has arrived by then. A press before that was meant for the card. */
const ENDING_SEEN_MS = 950;

/** Shows a daily game or a challenge: its banner, its ending and its calendar. */
export class DailyPlugin implements GamePlugin, ReactiveController {
  readonly texts = [english];
  readonly styles = [bannerStyles, byHandStyles, endingStyles, calendarStyles];

  readonly #game: GameWidget<DailySettings>;
  readonly #host: WidgetHost & DailySettings;
  readonly #table: DailyTable;
  readonly #local: LocalSource;
  readonly #navigator: DayNavigator;
  readonly #sharer: Sharer;
  readonly #expert: Task<[GameRecord | undefined], number>;
  #selected?: Element | null;
  /** The game on show, if it has been drawn unfinished, and whether it has ended since. */
  #watched?: { id: string; hasEnded: boolean };

  constructor(game: GameWidget<DailySettings>, table: DailyTable) {
    const { host, strategies } = game;
    this.#game = game;
    this.#host = host;
    this.#table = table;
    this.#local = new LocalSource(game, table);
    this.#navigator = new DayNavigator(game, table, () => this.#source);
    this.#sharer = new Sharer(game, table);
    host.addController(this);
    host.addController(carriedNames(game, table));
    define({ 'generala-calendar-panel': CalendarPanel });
    if (game.selection.config.isFromLink) scrollToLinked(host);
    new MinuteTimer(host, () => host.daily);
    const isWanted = ({ seed }: GameRecord) =>
      host.isConnected && seed !== null && this.#day && game.match.state.result?.instant === false;
    this.#expert = new Task(host, {
      args: () => [isWanted(game.match.record) ? game.match.record : undefined],
      task: ([record], { signal }) =>
        record ? expertTotal(record, this.#status().shown.seat, strategies, signal) : initialState,
    });
  }

  get #source(): DailySource {
    return this.#table.source ?? this.#local;
  }

  get #day(): Day | undefined {
    return this.#dayOf(this.#game.match.record);
  }

  /** Another feature's match is on show. */
  get #isElsewhere(): boolean {
    return this.#game.isRemote && !this.#day;
  }

  hostUpdate(): void {
    const { damage } = this.#table.link;
    if (damage) reportOnce(this.#host, `the challenge in the page's address was ignored: ${damage}`);
    this.#watchForEnd();
  }

  hostUpdated(): void {
    const table = this.#table;
    const isUntouched =
      !this.#game.isRemote && this.#day === table.day && !this.#game.match.record.turns.length;
    if (isUntouched && !table.isPicked && table.day !== table.today) {
      // Off this update, which must not change the table that it has just drawn.
      queueMicrotask(() => table.moveToToday());
    }
    const message = this.#host.renderRoot.querySelector<HTMLTextAreaElement>('.message');
    if (message && message !== this.#selected) {
      message.focus({ preventScroll: true });
      message.select();
    }
    this.#selected = message;
  }

  /** At every move too, since a script can play a game and start the next between two updates. */
  onNews({ type }: News<unknown>): void {
    if (type !== 'error') this.#local.logGame();
  }

  /** What `state.daily` says of a game. */
  dailyStateOf(record: GameRecord): DailyState | undefined {
    const day = this.#dayOf(record);
    if (!day) return undefined;
    const { schedule, progress, isRanked } = this.#source;
    const counts = this.#source.dayOfTry(record) !== undefined;
    const streak = progress?.streak ?? 0;
    return { day, number: numberOf(day, schedule), counts, streak, ranked: isRanked && counts };
  }

  actions(state: GameState): Action[] {
    if (this.#isElsewhere) return [];
    const copy: Action = {
      name: 'copy',
      label: 'copy',
      place: 'result',
      isOffered: this.#table.isShared && this.#day !== undefined,
      isEnabled: state.result !== null,
      run: () => this.share('copy'),
    };
    return [copy, ...this.#navigator.actions(state, this.#day)];
  }

  panels({ result }: GameState): PanelAction[] {
    const { schedule, progress } = this.#source;
    const { id } = this.#game.match.record;
    return [
      {
        name: 'calendar',
        label: 'calendar',
        icon: CALENDAR_ICON,
        place: result && this.#day ? 'result' : 'menu',
        order: 25,
        isOffered: this.#host.daily && !this.#isElsewhere && Boolean(schedule && progress),
      },
      {
        name: 'leave-practice',
        label: 'today',
        isOffered: this.#navigator.wouldLosePractice(this.#day),
        open: () => ({ appliesTo: (record) => record.id === id }),
      },
    ];
  }

  additions(turn: TurnProps): Additions | undefined {
    if (this.#isElsewhere) return undefined;
    const { words, state, record, hasResultPart } = turn;
    const status = this.#status(record);
    const { day, counts, result } = status;
    const { name, isCopied } = this.#sharer;
    const copied = isCopied ? words.say('shareCopied') : '';
    const worked = this.#expert.status === TaskStatus.COMPLETE ? this.#expert.value : undefined;
    const expert = (counts ? result?.expertTotal : undefined) ?? worked;
    const verdict = state.result ? [challengeText(words, status), expertText(words, status, expert)] : [];
    const closing = copied
      ? [copied]
      : state.result
        ? [...verdict, nextGameText(words, status)].filter(Boolean)
        : [];
    const damage = this.#table.link.damage && !record.turns.length ? [words.say('badLink')] : [];
    const texts = [...bannerTexts(words, status), ...damage];
    const isFresh = this.#watched !== undefined;
    const { isRanked } = this.#source;
    const ending = { status, name, expertTotal: expert, isCopied, isFresh, isRanked };
    return {
      bestBefore: Math.max(turn.bestBefore, state.result && isRanked ? bestOfOtherDays(status) : 0),
      banners: bannersOf(texts, turn),
      announcements: [...verdict, copied],
      loss: counts ? words.say('dailyLoss') : undefined,
      otherRulesNote: day && words.say('otherRulesPractice'),
      status: state.result && closing.length && !(day && hasResultPart) ? closing : undefined,
      ending:
        day && state.result
          ? { styles: endingStyles, view: (props, extra) => endingView({ ...ending, turn: props }, extra) }
          : undefined,
    };
  }

  panelContent({ name }: Panel, { words }: GameProps): PanelContent | undefined {
    const { dialog } = this.#game;
    if (name === 'share') {
      const { text, url } = this.#sharer.message(this.#status());
      return { title: words.say('share'), body: byHandView(words, `${text}\n${url}`), isSmall: true };
    }
    if (name === 'leave-practice') {
      const label = this.#navigator.todayLabel(this.#day);
      const body = html`<p>${words.say('practiceLost')}</p>
        ${answerButtons(words, label, dialog.close, this.#navigator.showToday)}`;
      return { title: words.say(label), body, isSmall: true };
    }
    if (name !== 'calendar') return undefined;
    const { schedule, progress, isRanked } = this.#source;
    const body = html`<generala-calendar-panel
      .words=${words}
      .schedule=${schedule}
      .progress=${progress}
      .isRanked=${isRanked}
      .pick=${(day: Day) => this.#navigator.pick(day, this.#day)}
    ></generala-calendar-panel>`;
    return { title: words.say('calendar'), body: schedule && progress && body, isForm: true };
  }

  async share(how: 'share' | 'copy'): Promise<boolean> {
    if (!this.#game.match.state.result) return false;
    await this.#sharer.send(how, this.#status());
    return true;
  }

  #watchForEnd(): void {
    const { match, pressGuard } = this.#game;
    const { id } = match.record;
    const hasEnded = match.state.result !== null;
    const before = this.#watched?.id === id ? this.#watched : undefined;
    this.#watched = before || !hasEnded ? { id, hasEnded } : undefined;
    if (hasEnded && before?.hasEnded === false && this.#host.pace !== 'instant')
      pressGuard.block('div.ending[part] button', ENDING_SEEN_MS);
  }

  /** The day of a game, if it is one of the series. */
  #dayOf(record: GameRecord): Day | undefined {
    if (!this.#host.daily) return undefined;
    return this.#game.isRemote ? this.#source.dayOfTry(record) : dayOfSeed(this.#table.series, record.seed);
  }

  #status(record = this.#game.match.record): DailyStatus {
    const source = this.#source;
    const { schedule, progress } = source;
    const day = this.#dayOf(record);
    const linked = this.#table.link.challenge;
    const challenge = linked?.seed === record.seed && linked.seat < record.seats.length ? linked : undefined;
    const shown = scoreOf(record, challenge);
    const counts = source.dayOfTry(record) !== undefined;
    const details = day && source.detailsOf(day, this.#game.words);
    const total = day && progress?.days[day];
    const kept = typeof total === 'number' ? { total, seat: 0 } : undefined;
    const score =
      counts && shown.state.result ? shown : details && details.record ? scoreOf(details.record) : kept;
    const result = score && { ...details, ...score };
    return {
      shown,
      day,
      number: day ? numberOf(day, schedule) : null,
      counts,
      result,
      challenge,
      schedule,
      progress,
    };
  }
}
