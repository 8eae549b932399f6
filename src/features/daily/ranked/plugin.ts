import type { ReactiveController } from 'lit';
import type { GameState } from '../../../core/game/state.js';
import { reportOnce } from '../../../ui/base/events.js';
import { playerOf } from '../../../ui/base/player-controller.js';
import { isRanked, type RankedSettings } from '../../../ui/base/ranked-settings.js';
import type { GamePlugin, GameWidget } from '../../../ui/feature.js';
import type { Additions, TurnProps } from '../../../ui/props.js';
import { standingText } from '../../../ui/texts/standing-text.js';
import { standingEnglish } from '../../../ui/texts/standing.js';
import type { Action } from '../../../ui/views/buttons.js';
import type { DailySettings, DailyTable } from '../daily-table.js';
import { DayNavigator } from '../day-navigator.js';
import { announceResult } from '../source.js';
import { dateText } from '../wording.js';
import { checkClosedDays } from './check-dice.js';
import type { TimedDay } from './overview.js';
import { ServerSource } from './server-source.js';
import { english } from './texts.js';
import type { TryMatch } from './try-match.js';
import { problemOf, verdictText } from './wording.js';

const PRACTICE_ICON = 'M5 5h14v14H5zM9 9h.01M12 12h.01M15 15h.01';

/** Open pages ask for the new day within this time of its start, and not all at once. */
const SCATTER_MS = 5000;

/** Shows the ranked try of whoever is playing, keeps it up with the server's day, and says what stands in its way. */
export class RankedPlugin implements GamePlugin, ReactiveController {
  readonly texts = [standingEnglish, english];

  readonly #game: GameWidget<DailySettings & RankedSettings>;
  readonly #table: DailyTable;
  readonly #navigator: DayNavigator;
  readonly #scatter = SCATTER_MS * Math.random();
  #source?: ServerSource;
  #timer?: ReturnType<typeof setTimeout>;
  /** The server's word on today after which the earlier days were last checked. */
  #checkedAfter?: TimedDay;
  /** Its word that has been found out of date, and asked for again. */
  #askedAfter?: TimedDay;

  constructor(game: GameWidget<DailySettings & RankedSettings>, table: DailyTable) {
    this.#game = game;
    this.#table = table;
    this.#navigator = new DayNavigator(game, table, () => this.source!);
    game.host.addController(this);
  }

  /** There is another for each player, so nothing of one is shown to the next. */
  get source(): ServerSource | undefined {
    const { host } = this.#game;
    const player = isRanked(host) ? playerOf(host) : undefined;
    if (player !== this.#source?.player) {
      this.#source?.stop();
      this.#source = player && new ServerSource(this.#game, this.#table, player);
    }
    return this.#source;
  }

  /** The try, if it is the game on show. */
  get #shown(): TryMatch | undefined {
    const match = this.source?.match;
    return match === this.#game.match ? match : undefined;
  }

  remoteMatch(): TryMatch | undefined {
    const { source } = this;
    return source?.showsTry ? source.match : undefined;
  }

  hostConnected(): void {
    this.#game.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#source?.match.client.sleep();
    clearTimeout(this.#timer);
  }

  hostUpdated(): void {
    const { source } = this;
    clearTimeout(this.#timer);
    if (!source || !this.#game.host.isConnected) return;
    source.match.client.wake();
    const { today } = source.overview;
    if (!today) return;
    this.#followDay(source, today);
    this.#announce(source);
    this.#checkDice(source, today);
  }

  actions({ result }: GameState): Action[] {
    const match = this.#shown;
    const hasProblem = match && problemOf(match) !== undefined;
    return [
      {
        name: 'practice',
        label: 'practice',
        icon: PRACTICE_ICON,
        // With no game to roll in, the main button offers it.
        place: !result && hasProblem && match.client.game ? 'turn' : undefined,
        order: 5,
        isOffered: match !== undefined,
        run: () => this.#navigator.practiseAgain(this.#table.today),
      },
    ];
  }

  additions(turn: TurnProps): Additions | undefined {
    const match = this.#shown;
    if (!match) return undefined;
    const { words, state, actions, hasOwnLayout } = turn;
    const { game, ranking } = match.client;
    if (state.result) return { announcements: [ranking ? standingText(words, ranking) : ''] };
    const named = (name: string) => actions.find((action) => action.name === name);
    const problem = problemOf(match);
    const status = this.#statusOf(match, turn);
    // A page's own layout has no place for it beside the main button.
    const needsBanner = problem && game && hasOwnLayout;
    return {
      banners: needsBanner ? [{ part: 'banner', texts: [], action: named('practice') }] : [],
      status,
      announcements: problem && game ? status : [],
      mainAction: match.isTooLate ? named('today') : problem && !game ? named('practice') : undefined,
    };
  }

  /** Undefined where the usual sentences will do. */
  #statusOf(match: TryMatch, { words, record, state, thrown }: TurnProps): string[] | undefined {
    const { game, dealt } = match.client;
    const problem = problemOf(match);
    if (match.isTooLate) return [words.say('rankedTooLate', { date: dateText(words, dealt!.day) })];
    if (problem) return [words.say(problem)];
    if (!game) return [words.say('rankedConnecting')];
    if (state.roll || thrown) return undefined;
    if (dealt!.day < this.#table.today) {
      const count = Math.max(1, Math.ceil((match.deadline! - Date.now()) / 60_000));
      return [words.say('rankedTimeLeft', { count }), words.say('rollNow')];
    }
    if (record.turns.length) return undefined;
    const verdict = verdictText(words, this.source!.seenDays.all, dealt!.day);
    return [verdict || words.say('rankedIntro'), words.say('rollNow')];
  }

  /** Asks again when the day or the try's time ends. An untouched try then makes way for the new day's. */
  #followDay(source: ServerSource, today: TimedDay): void {
    const { client, record, deadline = Infinity } = source.match;
    if (
      client.dealt &&
      client.dealt.day < today.day &&
      client.isConnected !== undefined &&
      !record.turns.length
    )
      return source.open(today.day);
    if (today === this.#askedAfter) return;
    // A time that passed while the device slept is due at once.
    const toldAt = today.endsAt - today.endsIn;
    const due = Math.min(today.endsAt, deadline > toldAt ? deadline : Infinity);
    const ask = () => {
      this.#askedAfter = today;
      client.tell({ type: 'check' });
    };
    this.#timer = setTimeout(ask, due + this.#scatter - Date.now());
  }

  #announce({ match: { client }, progress }: ServerSource): void {
    const { hasSentLastBox, ranking, dealt } = client;
    if (!hasSentLastBox || !ranking?.you) return;
    client.hasSentLastBox = false;
    const { total, rank } = ranking.you;
    announceResult(this.#game.host, {
      day: dealt!.day,
      total,
      streak: progress!.streak,
      rank,
      players: ranking.players,
    });
  }

  #checkDice({ player, seenDays }: ServerSource, today: TimedDay): void {
    const { host } = this.#game;
    if (today === this.#checkedAfter) return;
    this.#checkedAfter = today;
    void checkClosedDays(player, seenDays, today.day).then((faults) => {
      for (const fault of faults) reportOnce(host, fault);
      host.requestUpdate();
    });
  }
}
