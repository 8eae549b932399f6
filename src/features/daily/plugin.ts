import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveController } from 'lit';
import { timeUntilTomorrow } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import type { News } from '../../core/game/news.js';
import type { GameRecord } from '../../core/game/record.js';
import type { GameState } from '../../core/game/state.js';
import { reportOnce } from '../../ui/base/events.js';
import {
  addressWith,
  CHALLENGE_PARAMETER,
  ROOM_PARAMETER,
  scrollToLinked,
} from '../../ui/base/page-address.js';
import { share, type Message } from '../../ui/base/sharing.js';
import { TimedValue } from '../../ui/base/timed-value.js';
import type { Panel, PanelContent } from '../../ui/dialog/panel.js';
import type { GamePlugin, GameWidget, WidgetHost } from '../../ui/feature.js';
import type { Additions, GameProps, TurnProps } from '../../ui/props.js';
import type { Words } from '../../ui/texts/words.js';
import type { Action } from '../../ui/views/buttons.js';
import { ICONS } from '../../ui/views/icons.js';
import { codeOf, type Challenge } from './challenge.js';
import { readDailyLog, writeDailyLog } from './daily-log.js';
import type { DailySettings, DailyTable } from './daily-table.js';
import { byHandView, dailyStyles } from './daily.view.js';
import { dayOfSeed } from './days.js';
import { expertTotal } from './expert-total.js';
import { MinuteTimer } from './minute-timer.js';
import { streakOn, withGame } from './streak.js';
import { english } from './texts.js';
import { bannerTexts, closingTexts, shareText, type DailyStatus } from './wording.js';

const COPIED_MS = 4000;

/** The person whose total is shared: the one who took up a challenge, or else the best. */
function ownSeat({ seats, totals }: GameState, challenge?: Challenge): number {
  const people = [...seats.keys()].filter((seat) => !seats[seat].level);
  return challenge?.seat ?? people.sort((a, b) => totals[b] - totals[a])[0] ?? 0;
}

/** Keeps the log of a daily game, notices a new day, and shares a result. */
export class DailyPlugin implements GamePlugin, ReactiveController {
  readonly texts = [english];
  readonly styles = [dailyStyles];

  readonly #game: GameWidget<DailySettings>;
  readonly #host: WidgetHost & DailySettings;
  readonly #table: DailyTable;
  readonly #expert: Task<[GameRecord | undefined], number>;
  readonly #copied: TimedValue<true>;
  #selected?: Element | null;

  constructor(game: GameWidget<DailySettings>, table: DailyTable) {
    const { host, strategies } = game;
    this.#game = game;
    this.#host = host;
    this.#table = table;
    this.#copied = new TimedValue(host);
    host.addController(this);
    if (game.selection.config.isFromLink) scrollToLinked(host);
    new MinuteTimer(host, () => host.daily);
    const isWanted = () => host.isConnected && this.#day && game.match.state.result?.instant === false;
    this.#expert = new Task(host, {
      args: () => [isWanted() ? game.match.record : undefined],
      task: ([record], { signal }) =>
        record
          ? expertTotal(record, ownSeat(game.match.state, this.#challenge), strategies, signal)
          : initialState,
    });
  }

  /** The day of the game on the table, if it is one of the series. */
  get #day(): Day | undefined {
    return this.#host.daily ? dayOfSeed(this.#table.series, this.#game.match.record.seed) : undefined;
  }

  get #challenge(): Challenge | undefined {
    const { challenge } = this.#table.link;
    return challenge?.seed === this.#game.match.record.seed ? challenge : undefined;
  }

  get #isOwnDay(): boolean {
    return this.#day !== undefined && this.#table.counts(this.#day, this.#game.match.record.rules);
  }

  hostUpdate(): void {
    const { damage } = this.#table.link;
    if (damage) reportOnce(this.#host, `the challenge in the page's address was ignored: ${damage}`);
    this.#logGame();
  }

  hostUpdated(): void {
    const table = this.#table;
    const isUntouched = this.#host.daily && this.#day === table.day && !this.#game.match.record.turns.length;
    if (isUntouched && table.day !== table.today) {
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

  /** At every change too, since a script can play a game and start the next between two updates. */
  onNews({ type }: News<unknown>): void {
    if (type === 'change') this.#logGame();
  }

  #logGame(): void {
    if (!this.#isOwnDay) return;
    const { store } = this.#game.storage;
    const log = readDailyLog(store, this.#table.series);
    const noted = withGame(log, this.#day!, this.#game.match.record);
    if (noted !== log) writeDailyLog(store, this.#table.series, noted);
  }

  actions({ result }: GameState): Action[] {
    const run = () => this.#table.goToOwnGame();
    const isDayPast = result !== null && this.#day !== undefined && this.#day !== this.#table.today;
    if (this.#game.isRemote) return [];
    return [
      {
        name: 'today',
        label: 'today',
        place: 'result',
        order: 10,
        restarts: true,
        replaces: 'play-again',
        isOffered: isDayPast,
        run,
      },
      {
        name: 'my-game',
        label: 'myGame',
        icon: ICONS.undo,
        place: 'menu',
        isOffered: this.#table.isAway,
        run,
      },
    ];
  }

  additions({ words, state, record, actions, hasOwnLayout }: TurnProps): Additions | undefined {
    if (this.#game.isRemote) return undefined;
    const status = this.#status();
    const copied = this.#copied.value ? words.say('shareCopied') : '';
    const damage = this.#table.link.damage && !record.turns.length ? [words.say('badLink')] : [];
    const closing = copied ? [copied] : closingTexts(words, status);
    const texts = [...bannerTexts(words, status), ...damage];
    // A page's own layout has no menu.
    const leave = hasOwnLayout ? actions.find(({ name }) => name === 'my-game') : undefined;
    return {
      banners: texts.length ? [{ part: 'banner', texts, action: leave }] : [],
      announcements: [copied],
      loss: status.day && !status.isPractice ? words.say('dailyLoss') : undefined,
      status: state.result && closing.length ? closing : undefined,
    };
  }

  panelContent({ name }: Panel, { words }: GameProps): PanelContent | undefined {
    if (name !== 'share') return undefined;
    const { text, url } = this.#message(words);
    return { title: words.say('share'), body: byHandView(words, `${text}\n${url}`), isSmall: true };
  }

  async share(): Promise<boolean> {
    if (!this.#game.match.state.result) return false;
    const way = await share(this.#host, this.#message(this.#game.words));
    if (way === 'copied') this.#copied.show(true, COPIED_MS);
    if (way === 'byHand') this.#game.showPanel('share');
    return true;
  }

  #status(): DailyStatus {
    const { state, record } = this.#game.match;
    const { series, today } = this.#table;
    const [day, challenge] = [this.#day, this.#challenge];
    const log = readDailyLog(this.#game.storage.store, series);
    const firstTry = day && log.days[day]?.id;
    return {
      state,
      seat: ownSeat(state, challenge),
      day,
      challenge,
      isPractice: day !== undefined && (firstTry ? firstTry !== record.id : !this.#isOwnDay),
      streak: day ? streakOn(log, today) : 0,
      untilTomorrow:
        day === today && state.result ? timeUntilTomorrow(Date.now(), this.#host.timeZone) : undefined,
      expertTotal: this.#expert.status === TaskStatus.COMPLETE ? this.#expert.value : undefined,
    };
  }

  #message(words: Words): Message {
    const status = this.#status();
    const { seat } = status;
    const { seed, rules, totals } = status.state;
    const code = seed === null ? undefined : codeOf({ seed, rules, seat, total: totals[seat] });
    return {
      text: shareText(words, status),
      url: addressWith(addressWith(this.#host.ownerDocument.URL, ROOM_PARAMETER), CHALLENGE_PARAMETER, code),
    };
  }
}
