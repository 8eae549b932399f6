import type { ReactiveController } from 'lit';
import type { GameRecord } from '../../game/record.js';
import type { Table } from '../../game/table.js';
import type { RollDie } from '../../game/throw-dice.js';
import type { Words } from '../../i18n/words.js';
import type { GameWish } from '../../match/game-match.js';
import { GAME_KIND } from '../../match/library/game-kind.js';
import { statsOf } from '../../match/library/stats.js';
import { LocalGame, type Surroundings } from '../../match/local-game.js';
import { Strategies } from '../../match/strategies.js';
import { Coach } from '../coach/coach.js';
import type { Fetcher } from '../fetcher.js';
import { isStudy } from '../panels/panel.js';
import { fetchPiece, MissingPiece, pieces } from '../pieces.js';
import type { Study } from '../study/study.js';
import { TableController, type TableHost } from '../table/table.js';
import { Effects } from './effects.js';
import { PACES, type Pace } from './pace.js';
import type { GameActions, GameScene } from './scene.js';
import { ScratchGuard } from './scratch-guard.js';

type Host = TableHost & { pace: Pace; sound: boolean; hints: boolean; allowUndo: boolean; rollDie?: RollDie };

/** Puts a game together from its match, its coach and its effects, and gives the views their scene and actions. */
export class GameController implements ReactiveController {
  readonly table: TableController<GameRecord, LocalGame>;
  readonly actions: GameActions;

  readonly #host: Host;
  readonly #coach: Coach;
  readonly #effects: Effects;
  readonly #scratches: ScratchGuard;
  readonly #fetcher: Fetcher;
  #study?: Study;

  constructor(host: Host, fetcher: Fetcher, table: () => Table) {
    const surroundings: Surroundings = {
      rollDie: () => host.rollDie,
      pause: () => PACES[host.pace].pause,
      strategies: new Strategies(async (level, rules) =>
        (await fetchPiece('solver')).createStrategy(level, rules),
      ),
    };
    this.#host = host;
    this.table = new TableController(host, fetcher, {
      kind: GAME_KIND,
      table,
      makeMatch: (keeper) => new LocalGame(keeper.record, surroundings, keeper),
      onNews: (news) => this.#effects.stage(news),
    });
    this.#coach = new Coach(host, this.table, fetcher);
    this.#effects = new Effects(host, this.table, fetcher);
    this.#scratches = new ScratchGuard(host);
    this.#fetcher = fetcher;
    fetcher.add(() => isStudy(this.table.panel) && 'study');
    host.addController(this);
    this.actions = {
      ...this.table.actions,
      play: (wish) => this.play(wish),
      pickBox: (box) => this.#scratches.pick(this.table.sitting.settle(), box),
      askForHint: () => {
        this.#scratches.forget();
        this.#coach.askForHint();
      },
      switchOdds: () => this.#coach.switchOdds(),
      switchSound: () => this.#effects.switchSound(),
    };
  }

  hostUpdate(): void {
    if (pieces.study && isStudy(this.table.panel))
      this.#study ??= new pieces.study.Study(this.#host, this.table, {
        solver: () => pieces.solver,
        wantSolver: (isWanted) => this.#fetcher.add(() => isWanted() && 'solver'),
      });
  }

  play(wish: GameWish): boolean {
    const match = this.table.sitting.settle();
    return (wish.type !== 'undo' || this.#host.allowUndo) && match.play(wish);
  }

  scene(words: Words): GameScene {
    const { match, library } = this.table;
    const { state, stall } = match;
    const { hints, allowUndo, pace } = this.#host;
    return {
      ...this.table.scene(words),
      ...this.#coach.advice(words),
      state,
      can: {
        roll: match.can({ type: 'roll' }),
        hold: match.can({ type: 'hold', die: 0 }),
        undo: match.can({ type: 'undo' }),
        hint: Coach.canHint(match),
      },
      offers: { hints, undo: allowUndo },
      isStill: pace === 'instant',
      isSoundOn: this.#effects.isSoundOn,
      stall: stall && (stall.cause instanceof MissingPiece ? 'missing' : 'diceFailed'),
      confirming: this.#scratches.confirming(match),
      bestBefore: state.result ? statsOf(library, state.rules, match.record.id).best : 0,
      study: this.#study?.content(words),
    };
  }
}
