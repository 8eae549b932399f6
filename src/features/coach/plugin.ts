import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveController } from 'lit';
import { messageOf } from '../../core/check.js';
import { turnOf } from '../../core/game/record.js';
import { copy } from '../../core/game/state.js';
import type { Face, RollNumber } from '../../core/rules/dice.js';
import type { Move, Position } from '../../core/rules/position.js';
import { replay } from '../../core/rules/turns.js';
import { getReadyToWin, hintAt, type Hint } from '../../core/strategy/hint.js';
import { SolverTables } from '../../core/strategy/solver-tables.js';
import { emit, reportOnce } from '../../ui/base/events.js';
import type { GamePlugin, GameWidget } from '../../ui/feature.js';
import type { Additions, TurnProps } from '../../ui/props.js';
import { hintSentences } from './hint-wording.js';
import { oddsNotes } from './odds-wording.js';
import type { CoachRequests } from './requests.js';
import { english } from './texts.js';

/** Works out the hints and the odds that were asked for. */
export class CoachPlugin implements GamePlugin, ReactiveController {
  readonly texts = [english];

  readonly #game: GameWidget;
  readonly #requests: CoachRequests;
  readonly #hinting: Task<[unknown], void>;
  /** A throw keeps its hint, even if a better one could be had by now. */
  readonly #given = new WeakMap<readonly Face[], Hint>();
  /** The dice whose hint is being worked out or shown, and when that work ends. */
  #current?: { dice: readonly Face[]; done: Promise<void> };
  /** Held so that what is solved is not freed between questions. */
  #tables?: SolverTables;
  /** The last question that had to be answered for points. Its win tables are solved in the background. */
  #unready?: { tables: SolverTables; position: Position };
  #hasLeftPage = false;

  constructor(game: GameWidget, requests: CoachRequests) {
    this.#game = game;
    this.#requests = requests;
    game.host.addController(this);
    this.#hinting = this.#taskAbout(
      () => requests.askedAbout,
      (signal) => this.#findHint(signal),
    );
    this.#taskAbout(
      () => this.#unready,
      (signal) => getReadyToWin(this.#unready!.tables, this.#unready!.position, signal),
    );
  }

  /** The move for the dice that were asked about, unless the game moves on first. */
  async hint(): Promise<Move | null> {
    const dice = this.#requests.askedAbout;
    if (!dice) return null;
    this.#markAssisted();
    if (this.#current?.dice !== dice) this.#current = { dice, done: this.#hinting.run() };
    await this.#current.done;
    const hint = this.#requests.askedAbout === dice && this.#given.get(dice);
    return hint ? copy(hint.move) : null;
  }

  additions({ words, state }: TurnProps): Additions {
    const { askedAbout, showsOdds } = this.#requests;
    const { status } = this.#hinting;
    const hint = askedAbout && status === TaskStatus.COMPLETE ? this.#given.get(askedAbout) : undefined;
    const thinking = askedAbout && status !== TaskStatus.ERROR ? [words.say('thinking')] : undefined;
    return {
      remark: hint ? hintSentences(words, state, hint) : thinking,
      suggestion: hint?.move,
      boxNotes: showsOdds ? oddsNotes(words, this.#currentTables(), state, hint?.move) : undefined,
    };
  }

  hostUpdate(): void {
    if (this.#current?.dice !== this.#requests.askedAbout) this.#current = undefined;
    if (!this.#requests.isOffered || (this.#unready && this.#unready.tables !== this.#currentTables()))
      this.#unready = undefined;
  }

  hostConnected(): void {
    this.#hasLeftPage = false;
    this.#game.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#hasLeftPage = true;
    this.#game.host.requestUpdate();
  }

  /** Slow work on `subject`, which stops when the subject changes or the host leaves the page. */
  #taskAbout(subject: () => unknown, work: (signal: AbortSignal) => Promise<void>): Task<[unknown], void> {
    const { host } = this.#game;
    return new Task<[unknown], void>(host, {
      args: () => [this.#hasLeftPage ? undefined : subject()],
      task: ([about], { signal }) => (about ? work(signal) : initialState),
      onError: (error) => reportOnce(host, messageOf(error)),
    });
  }

  async #findHint(signal: AbortSignal): Promise<void> {
    const { record } = this.#game.match;
    const { seat, dice, roll } = turnOf(record);
    const position = { cards: replay(record).cards, seat, dice, roll: roll as RollNumber };
    const tables = this.#currentTables();
    // Awaited even when it is known, so that the game is never marked in the middle of an update.
    const hint = await (this.#given.get(dice) ?? hintAt(tables, position, signal));
    if (signal.aborted || this.#requests.askedAbout !== dice) return;
    this.#given.set(dice, hint);
    if (hint.isForPointsOnly) this.#unready = { tables, position };
    this.#markAssisted();
    emit(this.#game.host, 'hint', copy({ seat, move: hint.move }));
  }

  #markAssisted(): void {
    const { match } = this.#game;
    if (!match.record.assisted) match.play({ type: 'assist' });
  }

  #currentTables(): SolverTables {
    this.#tables = SolverTables.for(this.#game.match.record.rules);
    return this.#tables;
  }
}
