import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import { turnOf } from '../../core/game/record.js';
import { copy } from '../../core/game/state.js';
import type { GameMatch } from '../../core/match/game-match.js';
import type { Face, RollNumber } from '../../core/rules/dice.js';
import type { Position } from '../../core/rules/position.js';
import { replay } from '../../core/rules/turns.js';
import type { Hint } from '../../core/strategy/hint.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import type { Fetcher } from '../../ui/base/chunk-loader.js';
import { pieces } from '../../ui/base/chunk.js';
import { emit, reportOnce } from '../../ui/base/events.js';
import type { Words } from '../../ui/texts/words.js';
import type { Advice } from './advice.js';

interface Coached {
  readonly match: GameMatch;
}

const resultOf = <Value>(task: Task<[unknown], Value | undefined>): Value | undefined =>
  task.status === TaskStatus.COMPLETE ? task.value : undefined;

/** Hints and odds. Nothing is fetched or solved until one of them is asked for. */
export class Coach implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isOffered: () => boolean;
  readonly #table: Coached;
  readonly #fetcher: Fetcher;
  readonly #hint: Task<[unknown], Hint | undefined>;
  /** A throw keeps its hint, even if a better one could be had by now. */
  readonly #given = new WeakMap<readonly Face[], Hint>();
  #showsOdds = false;
  /** A throw's dice are one array for as long as they lie, whatever is held. */
  #askedAbout?: readonly Face[];
  /** Held so that what it solved is not freed between questions. */
  #tables?: SolverTables;
  /** The last question that had to be answered for points. Its win tables are solved in the background. */
  #unready?: { tables: SolverTables; position: Position };

  constructor(host: ReactiveElement, table: Coached, fetcher: Fetcher, isOffered: () => boolean) {
    this.#isOffered = isOffered;
    this.#host = host;
    this.#table = table;
    this.#fetcher = fetcher;
    host.addController(this);
    this.#hint = this.#reckoning(
      () => this.#askedAbout,
      (signal) => this.#findHint(signal),
    );
    this.#reckoning(
      () => this.#unready,
      (signal) => pieces.solver!.getReadyToWin(this.#unready!.tables, this.#unready!.position, signal),
    );
    fetcher.add(() => (this.#askedAbout !== undefined || (this.#showsOdds && isOffered())) && 'solver');
  }

  static canHint({ state }: GameMatch): boolean {
    return ['roll2', 'roll3', 'score'].includes(state.phase);
  }

  askForHint(): void {
    const { match } = this.#table;
    if (!Coach.canHint(match)) return;
    this.#askedAbout = turnOf(match.record).dice;
    // A hint that never arrives helps nobody, so until the solver is here the game is not marked.
    if (pieces.solver) this.#markAssisted();
    this.#host.requestUpdate();
  }

  switchOdds(): void {
    this.#showsOdds = !this.#showsOdds;
    this.#host.requestUpdate();
  }

  advice(words: Words): Advice {
    const hint = this.#hintIn(words);
    const odds =
      this.#showsOdds && this.#isOffered()
        ? pieces.solver?.oddsNotes(words, this.#currentTables(), this.#table.match.state, hint?.move)
        : undefined;
    return { hint, showsOdds: this.#showsOdds, odds };
  }

  hostUpdate(): void {
    const { match } = this.#table;
    const { record } = match;
    const isOutdated = this.#askedAbout !== turnOf(record).dice || !Coach.canHint(match);
    if (isOutdated || !this.#isOffered()) this.#askedAbout = undefined;
    if (!this.#isOffered() || (this.#unready && this.#unready.tables !== this.#currentTables()))
      this.#unready = undefined;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.#askedAbout ?? this.#unready) this.#host.requestUpdate();
  }

  /** Slow work on `subject`, which stops when the subject changes or the host leaves the page. */
  #reckoning<Value>(subject: () => unknown, work: (signal: AbortSignal) => Promise<Value>) {
    const canWork = () => pieces.solver !== undefined && this.#host.isConnected;
    return new Task<[unknown], Value | undefined>(this.#host, {
      initialValue: undefined,
      args: () => [canWork() ? subject() : undefined],
      task: ([about], { signal }) => (about ? work(signal) : initialState),
      onError: (error) => reportOnce(this.#host, messageOf(error)),
    });
  }

  async #findHint(signal: AbortSignal): Promise<Hint> {
    const { record } = this.#table.match;
    const { seat, dice, roll } = turnOf(record);
    const position = { cards: replay(record).cards, seat, dice, roll: roll as RollNumber };
    const tables = this.#currentTables();
    // Awaited even when it is known, so that the game is never marked in the middle of an update.
    const hint = await (this.#given.get(dice) ?? pieces.solver!.hintAt(tables, position, signal));
    signal.throwIfAborted();
    this.#given.set(dice, hint);
    if (hint.isStopgap) this.#unready = { tables, position };
    this.#markAssisted();
    emit(this.#host, 'hint', copy({ seat, move: hint.move }));
    return hint;
  }

  #markAssisted(): void {
    const { match } = this.#table;
    if (!match.record.assisted) match.play({ type: 'assist' });
  }

  #hintIn(words: Words): Advice['hint'] {
    const hasFailed = this.#hint.status === TaskStatus.ERROR || (!pieces.solver && this.#fetcher.hasFailed);
    if (!this.#askedAbout || hasFailed) return undefined;
    const hint = resultOf(this.#hint);
    if (!hint) return { sentences: [words.say('thinking')] };
    return { move: hint.move, sentences: pieces.solver!.hintSentences(words, this.#table.match.state, hint) };
  }

  #currentTables(): SolverTables {
    this.#tables = pieces.solver!.SolverTables.for(this.#table.match.record.rules);
    return this.#tables;
  }
}
