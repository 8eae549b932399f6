import type { Day } from '../../core/days/day.js';
import type { GameState } from '../../core/game/state.js';
import { tableKey } from '../../core/game/table.js';
import { rulesKey } from '../../core/rules/rules.js';
import { GAME_KIND } from '../../storage/records/game-kind.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import type { GameWidget } from '../../ui/feature.js';
import type { Action } from '../../ui/views/buttons.js';
import { ICONS } from '../../ui/views/icons.js';
import type { DailySettings, DailyTable } from './daily-table.js';
import type { DailySource } from './source.js';
import { dateText } from './wording.js';

/** Moves between today's try, an earlier one, practice and a challenge. `shown` is the day of the game on show. */
export class DayNavigator {
  readonly #game: GameWidget<DailySettings>;
  readonly #table: DailyTable;
  readonly #source: () => DailySource;

  constructor(game: GameWidget<DailySettings>, table: DailyTable, source: () => DailySource) {
    this.#game = game;
    this.#table = table;
    this.#source = source;
  }

  actions({ result }: GameState, shown: Day | undefined): Action[] {
    const [game, table] = [this.#game, this.#table];
    const { today } = table;
    const isAway = !game.isRemote && tableKey(table.config.table) !== tableKey(table.ownTable);
    const earlier = game.host.daily ? this.#source().progress?.unfinished : undefined;
    const isPast = shown !== today;
    return [
      {
        name: 'today',
        label: this.todayLabel(shown),
        // In mid-game it is in the bar.
        place: result ? 'result' : undefined,
        order: 5,
        restarts: result !== null && isPast,
        replaces: result && isPast && !table.isPicked ? 'play-again' : undefined,
        isOffered: shown !== undefined && (isPast || this.#hasTryElsewhere) && (result !== null || !isAway),
        run: () => this.pick(today, shown),
      },
      {
        name: 'earlier-day',
        label: 'earlierDay',
        values: () => ({ date: dateText(game.words, earlier!) }),
        icon: ICONS.undo,
        place: 'menu',
        isOffered: Boolean(earlier && earlier < today && earlier !== shown),
        run: () => this.#source().showTry(earlier!),
      },
      {
        name: 'my-game',
        label: 'myGame',
        icon: ICONS.undo,
        place: 'menu',
        isOffered: isAway,
        run: () => table.goTo(),
      },
      // A game offers its own only while it is local.
      {
        name: 'play-again',
        label: 'playAgain',
        place: 'result',
        order: 10,
        restarts: true,
        isOffered: game.isRemote,
        isEnabled: result !== null,
        run: () => this.practiseAgain(shown!),
      },
    ];
  }

  todayLabel(shown: Day | undefined): 'today' | 'todaysResult' {
    const { today } = this.#table;
    return shown === today && (this.#source().progress?.days[today] ?? null) !== null
      ? 'todaysResult'
      : 'today';
  }

  /** Today's try would go on the table where practice is under way. A remote one only covers it. */
  wouldLosePractice(shown: Day | undefined): boolean {
    const { record } = this.#game.match;
    const { today, rules, source } = this.#table;
    const isSameTable = !source && shown === today && rulesKey(record.rules) === rulesKey(rules);
    return isSameTable && this.#hasTryElsewhere && isUnderway(GAME_KIND, record);
  }

  /** Goes to a day: to its try if that can be played or is today's, and otherwise to its table, for practice. */
  pick(day: Day, shown: Day | undefined): void {
    const [game, source] = [this.#game, this.#source()];
    game.settle();
    if (day === this.#table.today && this.wouldLosePractice(shown))
      return void game.showPanel('leave-practice');
    game.dialog.close();
    if (day === this.#table.today || day === source.progress?.unfinished) source.showTry(day);
    else this.#practise(day);
  }

  /** Practice that is under way goes on. */
  practiseAgain(day: Day): void {
    this.#practise(day);
    const { match, selection } = this.#game;
    if (match.state.result) this.#game.restart(selection.blankAt(selection.tableNow), selection.sync.table);
  }

  readonly showToday = (): void => {
    this.#game.dialog.close();
    this.#source().showTry(this.#table.today);
  };

  /** Today's try is not the game on show, and is still to be played, under way, or finished and kept. */
  get #hasTryElsewhere(): boolean {
    const [{ match, words }, { today }, source] = [this.#game, this.#table, this.#source()];
    const { progress } = source;
    if (source.dayOfTry(match.record)) return false;
    const isPlayable = progress?.days[today] === undefined || progress.unfinished === today;
    return isPlayable || source.detailsOf(today, words).record !== undefined;
  }

  #practise(day: Day): void {
    this.#source().leaveTry?.();
    this.#table.goTo(day);
    this.#game.settle();
  }
}
