import type { ReactiveController } from 'lit';
import type { GameRecord } from '../../game/record.js';
import type { Table } from '../../game/table.js';
import type { RollDie } from '../../game/throw-dice.js';
import type { Words } from '../../i18n/words.js';
import type { GameWish } from '../../match/game-match.js';
import { GAME_KIND } from '../../match/library/game-kind.js';
import { statsOf } from '../../match/library/stats.js';
import { LocalGame, type Surroundings } from '../../match/local-game.js';
import type { RoomGame } from '../../match/room/room-game.js';
import { Strategies } from '../../match/strategies.js';
import { Coach } from '../coach/coach.js';
import type { DailyController } from '../daily/daily-controller.js';
import { Occasion, type OccasionHost } from '../daily/occasion.js';
import type { Fetcher } from '../fetcher.js';
import { isStudy } from '../panels/panel.js';
import { fetchPiece, MissingPiece, pieces } from '../pieces.js';
import { RoomDoor } from '../room/door.js';
import type { RoomHost } from '../room/supplies.js';
import { Passing } from '../shared/passing.js';
import type { Study } from '../study/study.js';
import { TableController, type TableHost } from '../table/table.js';
import { Effects } from './effects.js';
import { FullScreen } from './full-screen.js';
import { PACES, type Pace } from './pace.js';
import { Pacing } from './pacing.js';
import type { Aside, GameActions, GameScene } from './scene.js';
import { ScratchGuard } from './scratch-guard.js';

const ASIDE_MS = { speed: 1800, assisted: 6000 };

type Host = TableHost &
  RoomHost &
  OccasionHost & { pace: Pace; sound: boolean; hints: boolean; allowUndo: boolean; rollDie?: RollDie };

/** Puts a game together from its match, its coach and its effects, and gives the views their scene and actions. */
export class GameController implements ReactiveController {
  readonly table: TableController<GameRecord, LocalGame, RoomGame>;
  readonly door: RoomDoor;
  readonly actions: GameActions;

  readonly #host: Host;
  readonly #coach: Coach;
  readonly #effects: Effects;
  readonly #pacing: Pacing;
  readonly #fullScreen: FullScreen;
  readonly #aside: Passing<Aside>;
  readonly #scratches: ScratchGuard;
  readonly #fetcher: Fetcher;
  readonly #occasion: Occasion;
  readonly #strategies: Strategies;
  #daily?: DailyController;
  #study?: Study;
  #undone?: { before: GameRecord; after: GameRecord };
  /** The game as it was last drawn. */
  #drawn?: GameRecord;
  /** Roll was pressed, and its dice have yet to come. */
  #awaitsDice = false;

  constructor(host: Host, fetcher: Fetcher, table: () => Table) {
    const surroundings: Surroundings = {
      rollDie: () => host.rollDie,
      pause: () => PACES[this.#pacing.pace].pause,
      strategies: new Strategies(async (level, rules) =>
        (await fetchPiece('solver')).createStrategy(level, rules),
      ),
    };
    const occasion = new Occasion(host, table);
    this.#host = host;
    this.#occasion = occasion;
    this.#strategies = surroundings.strategies;
    fetcher.addFirst(() => (host.daily || occasion.isShared) && 'daily');
    this.table = new TableController(host, fetcher, {
      kind: GAME_KIND,
      terms: () => occasion.terms,
      reseat: (wish) => this.play(wish as GameWish),
      makeMatch: (keeper) => new LocalGame(keeper.record, surroundings, keeper),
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
    this.#aside = new Passing(host);
    this.#scratches = new ScratchGuard(host);
    this.#fetcher = fetcher;
    fetcher.add(() => isStudy(this.table.panel) && 'study');
    host.addController(this);
    this.actions = {
      ...this.table.actions,
      press: (wish) => this.#press(wish),
      pickBox: (box) => this.#scratches.pick(this.table.sitting.settle(), box),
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

  play(wish: GameWish): boolean {
    const match = this.table.sitting.settle();
    if (wish.type !== 'undo') return match.play(wish);
    const before = match.record;
    const isUndone = this.#host.allowUndo && match.play(wish);
    if (isUndone) this.#undone = { before, after: match.record };
    return isUndone;
  }

  scene(words: Words): GameScene {
    const { match, library } = this.table;
    const { record, stall, held } = match;
    const state = { ...match.state, seats: [...record.seats], held: [...held] };
    return {
      ...this.table.scene(words),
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
      areOffersVeiled: this.#pacing.areOffersVeiled,
      isFullScreen: this.#fullScreen.isOn,
      moment: this.#effects.moment,
      aside: this.#aside.value,
      undone: this.#undone?.after === match.record ? this.#undone.before : undefined,
      isSoundOn: this.#effects.isSoundOn,
      stall: stall && (stall.cause instanceof MissingPiece ? 'missing' : 'diceFailed'),
      confirming: this.#scratches.confirming(match),
      bestBefore: state.result ? statsOf(library, state.rules, match.record.id).best : 0,
      occasion: this.table.sitting.guest ? undefined : this.#daily?.scene(words),
      room: this.door.scene(words),
      study: this.#study?.content(words),
    };
  }

  /** A room has no hints and no undo. */
  get #offers(): GameScene['offers'] {
    const isOwnGame = !this.table.sitting.guest;
    return { hints: isOwnGame && this.#host.hints, undo: isOwnGame && this.#host.allowUndo };
  }

  /** Made when it is first wanted and its piece is here. */
  #dailyController(): DailyController | undefined {
    if (pieces.daily && (this.#host.daily || this.#occasion.isShared)) {
      this.#daily ??= new pieces.daily.DailyController(
        this.#host,
        this.table,
        this.#occasion,
        this.#strategies,
      );
    }
    return this.#daily;
  }

  #press(wish: GameWish): void {
    // The dice come during the call on this device, and some time after it in a room.
    this.#awaitsDice ||= wish.type === 'roll' && this.table.match.can(wish);
    if (this.play(wish) && wish.type === 'skip') this.#pacing.afterPressedSkip();
  }
}
