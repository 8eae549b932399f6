import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';
import { turnOf, type GameRecord } from '../../game/record.js';
import type { GameMatch } from '../../match/game-match.js';
import { messageOf } from '../../rules/check.js';
import { heldFaces, type Face, type RollNumber } from '../../rules/dice.js';
import { replay } from '../../rules/turns.js';
import type { Brain } from '../../strategy/brain.js';
import type { Hint } from '../../strategy/hint.js';
import type { Review } from '../../strategy/review.js';
import type { Fetcher } from '../fetcher.js';
import { pieces } from '../pieces.js';
import { reportOnce } from '../report.js';
import type { GameScene } from './scene.js';

type Host = ReactiveElement & { hints: boolean };

interface Coached {
  readonly match: GameMatch;
  readonly panel: { name: string } | undefined;
}

const resultOf = <Value>(task: Task<[unknown], Value | undefined>): Value | undefined =>
  task.status === TaskStatus.COMPLETE ? task.value : undefined;

/** Hints, odds and the review. Nothing is fetched or solved until one of them is asked for. */
export class Coach implements ReactiveController {
  readonly #host: Host;
  readonly #table: Coached;
  readonly #fetcher: Fetcher;
  readonly #hint: Task<[unknown], Hint | undefined>;
  readonly #review: Task<[unknown], Review | undefined>;
  #showsOdds = false;
  /** A throw's dice are one array for as long as they lie, whatever is held. */
  #askedAbout?: readonly Face[];
  #reviewed?: GameRecord;
  /** Held so that what it solved is not freed between questions. */
  #brain?: Brain;

  constructor(host: Host, table: Coached, fetcher: Fetcher) {
    this.#host = host;
    this.#table = table;
    this.#fetcher = fetcher;
    host.addController(this);
    this.#hint = this.#reckoning(
      () => this.#askedAbout,
      (signal) => this.#findHint(signal),
    );
    this.#review = this.#reckoning(
      () => this.#reviewed,
      (signal) => pieces.solver!.reviewOf(this.#currentBrain(), this.#reviewed!, signal),
    );
    fetcher.add(
      () => Boolean(this.#askedAbout ?? this.#reviewed ?? (this.#showsOdds && host.hints)) && 'solver',
    );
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

  scene(): Pick<GameScene, 'hint' | 'showsOdds' | 'odds' | 'review'> {
    const hasFailed = this.#hint.status === TaskStatus.ERROR || (!pieces.solver && this.#fetcher.hasFailed);
    const isAsking = this.#askedAbout && !hasFailed;
    return {
      hint: isAsking ? (resultOf(this.#hint) ?? 'thinking') : undefined,
      showsOdds: this.#showsOdds,
      odds: this.#odds(),
      review: resultOf(this.#review),
    };
  }

  hostUpdate(): void {
    const { match, panel } = this.#table;
    const { record } = match;
    const isOutdated = this.#askedAbout !== turnOf(record).dice || !Coach.canHint(match);
    if (isOutdated || !this.#host.hints) this.#askedAbout = undefined;
    // A review is kept while its game is, so that opening it again costs nothing.
    if (panel?.name === 'review') this.#reviewed = record;
    else if (this.#reviewed !== record) this.#reviewed = undefined;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.#askedAbout ?? this.#reviewed) this.#host.requestUpdate();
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
    const hint = await pieces.solver!.hintAt(this.#currentBrain(), position, signal);
    signal.throwIfAborted();
    this.#markAssisted();
    return hint;
  }

  #markAssisted(): void {
    const { match } = this.#table;
    if (!match.record.assisted) match.play({ type: 'assist' });
  }

  #odds(): GameScene['odds'] {
    const { record } = this.#table.match;
    const { seat, dice, held, roll } = turnOf(record);
    const isPersonsTurn = !replay(record).result && !record.seats[seat].level;
    if (!this.#showsOdds || !this.#host.hints || !isPersonsTurn || roll === 3) return undefined;
    return pieces.solver?.oddsOf(
      this.#currentBrain(),
      replay(record).cards[seat],
      heldFaces(dice, held),
      roll,
    );
  }

  #currentBrain(): Brain {
    this.#brain = pieces.solver!.Brain.for(this.#table.match.record.rules);
    return this.#brain;
  }
}
