import { initialState, Task, TaskStatus } from '@lit/task';
import { html, nothing, type ReactiveController } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import type { GameState } from '../../core/game/state.js';
import type { GameMatch } from '../../core/match/game-match.js';
import type { Strategies } from '../../core/match/strategies.js';
import type { Store } from '../../storage/store.js';
import { emit, reportOnce } from '../../ui/base/events.js';
import { addressWith, send } from '../../ui/base/sharing.js';
import { TimedValue } from '../../ui/base/timed-value.js';
import type { Panel } from '../../ui/panels/panel.js';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';
import { CHALLENGE_PARAMETER, codeOf, type Challenge } from './challenge.js';
import { readDailyLog, writeDailyLog } from './daily-log.js';
import type { DailyTable, OccasionHost } from './daily-table.js';
import { bannerView, byHandView } from './daily.view.js';
import { dayOfSeed, timeUntilTomorrow, type Day } from './days.js';
import { expertTotal } from './expert-total.js';
import type { OccasionScene } from './scene.js';
import { streakOn, withGame } from './streak.js';
import { Ticker } from './ticker.js';
import { bannerTexts, closingTexts, shareText, type DailyStatus } from './wording.js';

const COPIED_MS = 4000;

interface Played {
  readonly match: GameMatch;
  readonly storage: { store: Store };
  readonly panel: Panel | undefined;
  readonly actions: { show(panel: Panel): void };
}

/** The person whose total is shared: the one who took up a challenge, or else the best. */
function ownSeat({ seats, totals }: GameState, challenge?: Challenge): number {
  const people = [...seats.keys()].filter((seat) => !seats[seat].level);
  return challenge?.seat ?? people.sort((a, b) => totals[b] - totals[a])[0] ?? 0;
}

/** Keeps the diary of a daily game, notices a new day, and shares a result. */
export class DailyController implements ReactiveController {
  readonly #host: OccasionHost;
  readonly #table: Played;
  readonly #dailyTable: DailyTable;
  readonly #expert: Task<[GameRecord | undefined], number>;
  readonly #copied: TimedValue<true>;
  #byHand = '';
  #selected?: Element | null;

  constructor(host: OccasionHost, table: Played, dailyTable: DailyTable, strategies: Strategies) {
    this.#host = host;
    this.#table = table;
    this.#dailyTable = dailyTable;
    this.#copied = new TimedValue(host);
    host.addController(this);
    new Ticker(host, () => host.daily);
    const isWanted = () => host.isConnected && this.#day && table.match.state.result?.instant === false;
    this.#expert = new Task(host, {
      args: () => [isWanted() ? table.match.record : undefined],
      task: ([record], { signal }) =>
        record
          ? expertTotal(record, ownSeat(table.match.state, this.#challenge), strategies, signal)
          : initialState,
    });
  }

  /** The day of the game on the table, if it is one of the series. */
  get #day(): Day | undefined {
    return this.#host.daily ? dayOfSeed(this.#dailyTable.series, this.#table.match.record.seed) : undefined;
  }

  get #challenge(): Challenge | undefined {
    const { challenge } = this.#dailyTable.link;
    return challenge?.seed === this.#table.match.record.seed ? challenge : undefined;
  }

  get #isOwnDay(): boolean {
    return this.#day !== undefined && this.#dailyTable.counts(this.#day, this.#table.match.record.rules);
  }

  hostUpdate(): void {
    const { damage } = this.#dailyTable.link;
    if (damage) reportOnce(this.#host, `the challenge in the page's address was ignored: ${damage}`);
    this.noteGame();
  }

  hostUpdated(): void {
    const dailyTable = this.#dailyTable;
    const isUntouched =
      this.#host.daily && this.#day === dailyTable.day && !this.#table.match.record.turns.length;
    if (isUntouched && dailyTable.day !== dailyTable.today) {
      // Off this update, which must not change the table that it has just drawn.
      queueMicrotask(() => dailyTable.moveToToday());
    }
    const message = this.#host.renderRoot.querySelector<HTMLTextAreaElement>('.message');
    if (message && message !== this.#selected) {
      message.focus({ preventScroll: true });
      message.select();
    }
    this.#selected = message;
  }

  /** Called at every change too, since a script can play a game and start the next between two updates. */
  noteGame(): void {
    if (!this.#isOwnDay) return;
    const { store } = this.#table.storage;
    const log = readDailyLog(store, this.#dailyTable.series);
    const noted = withGame(log, this.#day!, this.#table.match.record);
    if (noted !== log) writeDailyLog(store, this.#dailyTable.series, noted);
  }

  props(words: Words): OccasionScene {
    const dailyTable = this.#dailyTable;
    const standing = this.#standing();
    const isOver = standing.state.result !== null;
    const isDayPast = standing.day !== undefined && standing.untilTomorrow === undefined;
    const copied = this.#copied.value ? words.say('shareCopied') : '';
    const leave = () => dailyTable.goToOwnGame();
    const damage =
      dailyTable.link.damage && !this.#table.match.record.turns.length ? [words.say('badLink')] : [];
    return {
      banner: bannerView(
        words,
        [...bannerTexts(words, standing), ...damage],
        dailyTable.isAway ? leave : undefined,
      ),
      afterwards: !isOver ? [] : copied ? [copied] : closingTexts(words, standing),
      announcement: copied,
      replacesPlayAgain: isDayPast,
      buttons: html`${isDayPast ? textButton(words, 'today', leave, { classes: 'primary restarts' }) : nothing}
      ${dailyTable.isShared ? textButton(words, 'share', () => void this.#share(words)) : nothing}`,
      panelBody: byHandView(words, this.#byHand),
    };
  }

  #standing(): DailyStatus {
    const { state, record } = this.#table.match;
    const { series, today } = this.#dailyTable;
    const [day, challenge] = [this.#day, this.#challenge];
    const log = readDailyLog(this.#table.storage.store, series);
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

  async #share(words: Words): Promise<void> {
    const standing = this.#standing();
    const { state, seat } = standing;
    if (!state.result) return;
    const { seed, rules, totals } = state;
    const code = seed === null ? undefined : codeOf({ seed, rules, seat, total: totals[seat] });
    const message = {
      text: shareText(words, standing),
      url: addressWith(this.#host.ownerDocument.URL, CHALLENGE_PARAMETER, code),
    };
    if (!emit(this.#host, 'share', { ...message }, { cancelable: true })) return;

    const way = await send(message);
    if (way === 'copied') this.#copied.show(true, COPIED_MS);
    if (way !== 'byHand') return;
    this.#byHand = `${message.text}\n${message.url}`;
    this.#table.actions.show({ name: 'share' });
  }
}
