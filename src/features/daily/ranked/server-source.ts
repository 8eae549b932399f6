import type { Player } from '../../../client/player.js';
import { addDays } from '../../../core/days/calendar.js';
import type { Day } from '../../../core/days/day.js';
import type { GameRecord } from '../../../core/game/record.js';
import { pageWatcher } from '../../../ui/base/page-watcher.js';
import type { GameWidget } from '../../../ui/feature.js';
import { standingText } from '../../../ui/texts/standing-text.js';
import type { Words } from '../../../ui/texts/words.js';
import type { DailyTable } from '../daily-table.js';
import type { DailySource, Progress, Schedule, TryDetails } from '../source.js';
import { Overview, type TimedDay } from './overview.js';
import { SeenDays } from './seen-days.js';
import { TryMatch } from './try-match.js';

/** One player's tries, which a server keeps. */
export class ServerSource implements DailySource {
  readonly isRanked = true;
  readonly player: Player;
  readonly overview: Overview;

  readonly #game: GameWidget;
  readonly #table: DailyTable;
  #match?: TryMatch;
  #isPractising = false;

  constructor(game: GameWidget, table: DailyTable, player: Player) {
    this.#game = game;
    this.#table = table;
    this.player = player;
    this.overview = new Overview(player);
  }

  /** The try that is on show, or was last. */
  get match(): TryMatch {
    return (this.#match ??= this.#matchOn(undefined));
  }

  /** The visitor has not gone to practise, by a press, a link or the calendar. */
  get showsTry(): boolean {
    return !this.#isPractising && !this.#table.link.challenge && !this.#table.isPicked;
  }

  get seenDays(): SeenDays {
    return new SeenDays(this.#game.storage.store, this.player.server);
  }

  get schedule(): Schedule | undefined {
    const { today } = this.overview;
    if (!today) return undefined;
    const { day, number, rules, endsAt } = today;
    const untilTomorrow = () => Math.max(0, endsAt - Date.now());
    return { today: day, rules, firstDay: addDays(day, 1 - number), untilTomorrow };
  }

  get progress(): Progress | undefined {
    const { today, profile } = this.overview;
    if (!today || profile === undefined) return undefined;
    const { streak = 0, bestStreak = 0 } = profile ?? {};
    const days = { ...profile?.days };
    // The try at hand is ahead of the profile, which is not read after each move.
    const { record, state, client, isFinished, isTooLate } = this.match;
    const day = record.turns.length ? client.dealt?.day : undefined;
    if (day) days[day] = isFinished ? state.totals[0] : null;
    const open = [!isTooLate && day, profile?.unfinished, today.day];
    const unfinished = open.filter((each) => each && days[each] === null).sort()[0] || null;
    return { days, streak, bestStreak, unfinished };
  }

  dayOfTry(record: GameRecord): Day | undefined {
    const { game, dealt } = this.match.client;
    // The game on the screen may be a throw behind, and the first roll gives it its id.
    const isTry = game && record.seed === null && this.#game.match === this.match;
    return isTry ? dealt?.day : undefined;
  }

  detailsOf(day: Day, words: Words): TryDetails {
    const { record, isFinished, client } = this.match;
    if (client.dealt?.day !== day || !isFinished) return {};
    const { ranking } = client;
    if (!ranking?.you) return { record, notes: client.isConnected ? [] : [words.say('rankedNoPlaceYet')] };
    const { you } = ranking;
    const standing = standingText(words, ranking);
    const givenAway = words.say('youGaveAway', { count: you.givenAway });
    return {
      record,
      expertTotal: ranking.expertTotal ?? undefined,
      notes: [standing, givenAway],
      // A place that is ahead of nobody is nothing to tell friends.
      shareNotes: ranking.spread.some(({ total }) => total < you.total) ? [standing] : [],
      spread: ranking.players > 1 ? ranking.spread : undefined,
    };
  }

  showTry(day: Day): void {
    this.#isPractising = false;
    this.#table.goTo();
    this.open(day);
    this.#game.settle();
  }

  leaveTry(): void {
    this.#isPractising = true;
    this.match.client.queue.abandon();
  }

  /** Takes up another day's try, or asks again for the one at hand. */
  open(day: Day): void {
    const { client } = this.match;
    // Until the server has named a day, `day` is by this device's clock.
    if (!this.schedule || client.dealt?.day === day) return client.tell({ type: 'check' });
    client.drop();
    this.#match = this.#matchOn(day);
    this.#game.host.requestUpdate();
  }

  stop(): void {
    this.#match?.client.drop();
  }

  #matchOn(day: Day | undefined): TryMatch {
    const { host } = this.#game;
    const match: TryMatch = new TryMatch(
      {
        player: this.player,
        overview: this.overview,
        page: {
          ...pageWatcher,
          watchPage: (send) => {
            const stops = [
              pageWatcher.watchPage(send),
              this.seenDays.watch(() => pageWatcher.isHidden() || send({ type: 'check' })),
            ];
            return () => stops.forEach((stop) => stop());
          },
        },
        isOnShow: () => this.#game.match === match,
        onRecord: (dealt, record) => this.#keep(dealt, record, match.isFinished),
        redraw: () => host.requestUpdate(),
      },
      day,
      this.#table.rules,
    );
    return match;
  }

  /** A user's games stay out of this browser's history, where whoever comes after them would see them. */
  #keep({ day, commitment }: TimedDay, record: GameRecord, isFinished: boolean): void {
    const { seenDays } = this;
    const { history } = this.#game.storage;
    seenDays.note(day, commitment, record);
    if (!isFinished || this.player.isUser || seenDays.all[day]?.listedId === record.id) return;
    if (history.find(record.id) ?? history.put(record)) seenDays.amend(day, { listedId: record.id });
  }
}
