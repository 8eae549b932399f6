import { initialState, Task, TaskStatus } from '@lit/task';
import { html, nothing, type ReactiveController } from 'lit';
import { addressWith, send } from '../../browser/sharing.js';
import type { GameRecord } from '../../game/record.js';
import type { GameState } from '../../game/state.js';
import type { Words } from '../../i18n/words.js';
import { CHALLENGE_PARAMETER, codeOf, type Challenge } from '../../match/daily/challenge.js';
import { dayOfSeed, timeUntilTomorrow, type Day } from '../../match/daily/days.js';
import { readDiary, writeDiary } from '../../match/daily/diary.js';
import { expertTotal } from '../../match/daily/expert-total.js';
import { streakOn, withGame } from '../../match/daily/streak.js';
import type { GameMatch } from '../../match/game-match.js';
import type { Store } from '../../match/library/store.js';
import type { Strategies } from '../../match/strategies.js';
import type { Panel } from '../panels/panel.js';
import { emit, reportOnce } from '../report.js';
import { textButton } from '../shared/buttons.js';
import { Passing } from '../shared/passing.js';
import { bannerView, byHandView } from './daily.view.js';
import type { Occasion, OccasionHost } from './occasion.js';
import type { OccasionScene } from './scene.js';
import { Ticker } from './ticker.js';
import { bannerTexts, closingTexts, shareText, type Standing } from './wording.js';

const COPIED_MS = 4000;

interface Played {
  readonly match: GameMatch;
  readonly library: { store: Store };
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
  readonly #occasion: Occasion;
  readonly #expert: Task<[GameRecord | undefined], number>;
  readonly #copied: Passing<true>;
  #byHand = '';
  #selected?: Element | null;

  constructor(host: OccasionHost, table: Played, occasion: Occasion, strategies: Strategies) {
    this.#host = host;
    this.#table = table;
    this.#occasion = occasion;
    this.#copied = new Passing(host);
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
    return this.#host.daily ? dayOfSeed(this.#occasion.series, this.#table.match.record.seed) : undefined;
  }

  get #challenge(): Challenge | undefined {
    const { challenge } = this.#occasion.link;
    return challenge?.seed === this.#table.match.record.seed ? challenge : undefined;
  }

  get #isOwnDay(): boolean {
    return this.#day !== undefined && this.#occasion.counts(this.#day, this.#table.match.record.rules);
  }

  hostUpdate(): void {
    const { damage } = this.#occasion.link;
    if (damage) reportOnce(this.#host, `the challenge in the page's address was ignored: ${damage}`);
    this.noteGame();
  }

  hostUpdated(): void {
    const occasion = this.#occasion;
    const isUntouched =
      this.#host.daily && this.#day === occasion.day && !this.#table.match.record.turns.length;
    if (isUntouched && occasion.day !== occasion.today) {
      // Off this update, which must not change the table that it has just drawn.
      queueMicrotask(() => occasion.moveToToday());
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
    const { store } = this.#table.library;
    const diary = readDiary(store, this.#occasion.series);
    const noted = withGame(diary, this.#day!, this.#table.match.record);
    if (noted !== diary) writeDiary(store, this.#occasion.series, noted);
  }

  scene(words: Words): OccasionScene {
    const occasion = this.#occasion;
    const standing = this.#standing();
    const isOver = standing.state.result !== null;
    const isDayPast = standing.day !== undefined && standing.untilTomorrow === undefined;
    const copied = this.#copied.value ? words.say('shareCopied') : '';
    const leave = () => occasion.goToOwnGame();
    const damage =
      occasion.link.damage && !this.#table.match.record.turns.length ? [words.say('badLink')] : [];
    return {
      banner: bannerView(
        words,
        [...bannerTexts(words, standing), ...damage],
        occasion.isAway ? leave : undefined,
      ),
      afterwards: !isOver ? [] : copied ? [copied] : closingTexts(words, standing),
      announcement: copied,
      replacesPlayAgain: isDayPast,
      buttons: html`${isDayPast ? textButton(words, 'today', leave, { classes: 'primary restarts' }) : nothing}
      ${occasion.isShared ? textButton(words, 'share', () => void this.#share(words)) : nothing}`,
      panelBody: byHandView(words, this.#byHand),
    };
  }

  #standing(): Standing {
    const { state, record } = this.#table.match;
    const { series, today } = this.#occasion;
    const [day, challenge] = [this.#day, this.#challenge];
    const diary = readDiary(this.#table.library.store, series);
    const firstTry = day && diary.days[day]?.id;
    return {
      state,
      seat: ownSeat(state, challenge),
      day,
      challenge,
      isPractice: day !== undefined && (firstTry ? firstTry !== record.id : !this.#isOwnDay),
      streak: day ? streakOn(diary, today) : 0,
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
