import type { ReactiveController } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import type { Table } from '../../core/game/table.js';
import type { RollDie } from '../../core/game/throw-dice.js';
import type { GameCommand } from '../../core/match/game-match.js';
import { LocalGame, type GameDeps } from '../../core/match/local-game.js';
import { Strategies } from '../../core/match/strategies.js';
import { Coach } from '../../features/coach/coach.js';
import type { DailyController } from '../../features/daily/daily-controller.js';
import { DailyTable, type OccasionHost } from '../../features/daily/daily-table.js';
import { RoomDoor } from '../../features/rooms/door.js';
import type { RoomMatch } from '../../features/rooms/room-match.js';
import type { RoomHost } from '../../features/rooms/supplies.js';
import type { Study } from '../../features/stats/study.js';
import { GAME_KIND } from '../../storage/records/game-kind.js';
import type { Fetcher } from '../base/chunk-loader.js';
import { fetchPiece, MissingPiece, pieces } from '../base/chunk.js';
import { TimedValue } from '../base/timed-value.js';
import { isStudy } from '../panels/panel.js';
import type { Words } from '../texts/words.js';
import { WidgetController, type TableHost } from '../widget/widget-controller.js';
import { Effects } from './effects.js';
import { FullScreen } from './full-screen.js';
import { PACES, type Pace } from './pace.js';
import { Pacing } from './pacing.js';
import type { Aside, GameActions, GameProps } from './props.js';
import { ScratchGuard } from './scratch-guard.js';

const ASIDE_MS = { speed: 1800, assisted: 6000 };

type Host = TableHost &
  RoomHost &
  OccasionHost & { pace: Pace; sound: boolean; hints: boolean; allowUndo: boolean; rollDie?: RollDie };

/** Puts a game together from its match, its coach and its effects, and gives the views their scene and actions. */
export class GameController implements ReactiveController {
  readonly table: WidgetController<GameRecord, LocalGame, RoomMatch>;
  readonly door: RoomDoor;
  readonly actions: GameActions;

  readonly #host: Host;
  readonly #coach: Coach;
  readonly #effects: Effects;
  readonly #pacing: Pacing;
  readonly #fullScreen: FullScreen;
  readonly #aside: TimedValue<Aside>;
  readonly #scratches: ScratchGuard;
  readonly #fetcher: Fetcher;
  readonly #dailyTable: DailyTable;
  readonly #strategies: Strategies;
  #daily?: DailyController;
  #study?: Study;
  #undone?: { before: GameRecord; after: GameRecord };
  /** The game as it was last drawn. */
  #drawn?: GameRecord;
  /** Roll was pressed, and its dice have yet to come. */
  #awaitsDice = false;

  constructor(host: Host, fetcher: Fetcher, table: () => Table) {
    const deps: GameDeps = {
      rollDie: () => host.rollDie,
      pause: () => PACES[this.#pacing.pace].pause,
      strategies: new Strategies(async (level, rules) =>
        (await fetchPiece('solver')).createStrategy(level, rules),
      ),
    };
    const dailyTable = new DailyTable(host, table);
    this.#host = host;
    this.#dailyTable = dailyTable;
    this.#strategies = deps.strategies;
    fetcher.addFirst(() => (host.daily || dailyTable.isShared) && 'daily');
    this.table = new WidgetController(host, fetcher, {
      kind: GAME_KIND,
      terms: () => dailyTable.terms,
      reseat: (command) => this.play(command as GameCommand),
      makeMatch: (sync) => new LocalGame(sync.record, deps, sync),
      onNews: (news) => {
        this.#effects.stage(news, this.#pacing.pace);
        if (news.type === 'roll' && this.#awaitsDice) this.#pacing.afterPressedRoll();
        this.#awaitsDice &&= news.type !== 'roll' && news.type !== 'error';
        if (news.type === 'change') this.#dailyController()?.noteGame();
      },
      isAnimated: () => host.pace !== 'instant',
    });
    this.door = new RoomDoor(host, this.table, fetcher, () => this.#effects.chime());
    this.#coach = new Coach(host, this.table, fetcher, () => this.#offers.hints);
    this.#effects = new Effects(host, this.table, fetcher);
    this.#pacing = new Pacing(host, this.table);
    this.#fullScreen = new FullScreen(host);
    this.#aside = new TimedValue(host);
    this.#scratches = new ScratchGuard(host);
    this.#fetcher = fetcher;
    fetcher.add(() => isStudy(this.table.panel) && 'study');
    host.addController(this);
    this.actions = {
      ...this.table.actions,
      press: (command) => this.#press(command),
      pickBox: (box) => this.#scratches.pick(this.table.matches.settle(), box),
      askForHint: () => {
        this.#scratches.forget();
        this.#coach.askForHint();
      },
      switchOdds: () => this.#coach.switchOdds(),
      switchSound: () => this.#effects.switchSound(),
      switchSpeed: () => this.#aside.show(this.#pacing.nextSpeed(), ASIDE_MS.speed),
      switchFullScreen: () => this.#fullScreen.toggle(),
    };
  }

  hostUpdate(): void {
    const { record } = this.table.match;
    const hasBecomeAssisted = record.assisted && this.#drawn?.id === record.id && !this.#drawn.assisted;
    if (hasBecomeAssisted && this.#host.isConnected) this.#aside.show('assisted', ASIDE_MS.assisted);
    else if (this.#drawn?.id !== record.id) this.#aside.clear();
    this.#drawn = record;
    this.#dailyController();
    if (pieces.study && isStudy(this.table.panel))
      this.#study ??= new pieces.study.Study(this.#host, this.table, this.#fetcher, () => pieces.solver);
  }

  play(command: GameCommand): boolean {
    const match = this.table.matches.settle();
    if (command.type !== 'undo') return match.play(command);
    const before = match.record;
    const isUndone = this.#host.allowUndo && match.play(command);
    if (isUndone) this.#undone = { before, after: match.record };
    return isUndone;
  }

  props(words: Words): GameProps {
    const { match, storage } = this.table;
    const { record, stall, held } = match;
    const state = { ...match.state, seats: [...record.seats], held: [...held] };
    return {
      ...this.table.props(words),
      ...this.#coach.advice(words),
      state,
      can: {
        roll: match.can({ type: 'roll' }),
        hold: match.can({ type: 'hold', die: 0 }),
        undo: match.can({ type: 'undo' }),
        hint: Coach.canHint(match),
        skip: match.can({ type: 'skip' }),
      },
      offers: this.#offers,
      pace: this.#pacing.pace,
      areOffersHidden: this.#pacing.areOffersHidden,
      isFullScreen: this.#fullScreen.isOn,
      moment: this.#effects.moment,
      aside: this.#aside.value,
      undone: this.#undone?.after === match.record ? this.#undone.before : undefined,
      isSoundOn: this.#effects.isSoundOn,
      stall: stall && (stall.cause instanceof MissingPiece ? 'missing' : 'diceFailed'),
      confirming: this.#scratches.confirming(match),
      bestBefore: state.result ? storage.stats(state.rules, match.record.id).best : 0,
      dailyTable: this.table.matches.remoteMatch ? undefined : this.#daily?.props(words),
      room: this.door.props(words),
      study: this.#study?.content(words),
    };
  }

  /** A room has no hints and no undo. */
  get #offers(): GameProps['offers'] {
    const isOwnGame = !this.table.matches.remoteMatch;
    return { hints: isOwnGame && this.#host.hints, undo: isOwnGame && this.#host.allowUndo };
  }

  /** Made when it is first wanted and its piece is here. */
  #dailyController(): DailyController | undefined {
    if (pieces.daily && (this.#host.daily || this.#dailyTable.isShared)) {
      this.#daily ??= new pieces.daily.DailyController(
        this.#host,
        this.table,
        this.#dailyTable,
        this.#strategies,
      );
    }
    return this.#daily;
  }

  #press(command: GameCommand): void {
    // The dice come during the call on this device, and some time after it in a room.
    this.#awaitsDice ||= command.type === 'roll' && this.table.match.can(command);
    if (this.play(command) && command.type === 'skip') this.#pacing.afterPressedSkip();
  }
}
