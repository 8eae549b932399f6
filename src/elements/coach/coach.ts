import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';
import { turnOf } from '../../game/record.js';
import type { Words } from '../../i18n/words.js';
import type { GameMatch } from '../../match/game-match.js';
import { messageOf } from '../../rules/check.js';
import { heldFaces, type Face, type RollNumber } from '../../rules/dice.js';
import { replay } from '../../rules/turns.js';
import type { Brain } from '../../strategy/brain.js';
import type { Hint } from '../../strategy/hint.js';
import type { Fetcher } from '../fetcher.js';
import { pieces } from '../pieces.js';
import { reportOnce } from '../report.js';
import type { Advice } from './advice.js';

type Host = ReactiveElement & { hints: boolean };

interface Coached {
  readonly match: GameMatch;
}

const resultOf = <Value>(task: Task<[unknown], Value | undefined>): Value | undefined =>
  task.status === TaskStatus.COMPLETE ? task.value : undefined;

/** Hints and odds. Nothing is fetched or solved until one of them is asked for. */
export class Coach implements ReactiveController {
  readonly #host: Host;
  readonly #table: Coached;
  readonly #fetcher: Fetcher;
  readonly #hint: Task<[unknown], Hint | undefined>;
  #showsOdds = false;
  /** A throw's dice are one array for as long as they lie, whatever is held. */
  #askedAbout?: readonly Face[];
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
    fetcher.add(() => (this.#askedAbout !== undefined || (this.#showsOdds && host.hints)) && 'solver');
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
    return { hint: this.#hintIn(words), showsOdds: this.#showsOdds, odds: this.#oddsIn(words) };
  }

  hostUpdate(): void {
    const { match } = this.#table;
    const { record } = match;
    const isOutdated = this.#askedAbout !== turnOf(record).dice || !Coach.canHint(match);
    if (isOutdated || !this.#host.hints) this.#askedAbout = undefined;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.#askedAbout) this.#host.requestUpdate();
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

  #hintIn(words: Words): Advice['hint'] {
    const hasFailed = this.#hint.status === TaskStatus.ERROR || (!pieces.solver && this.#fetcher.hasFailed);
    if (!this.#askedAbout || hasFailed) return undefined;
    const hint = resultOf(this.#hint);
    if (!hint) return { sentences: [words.say('thinking')] };
    return { move: hint.move, sentences: pieces.solver!.hintSentences(words, this.#table.match.state, hint) };
  }

  #oddsIn(words: Words): Advice['odds'] {
    const { record } = this.#table.match;
    const { seat, dice, held, roll } = turnOf(record);
    const isPersonsTurn = !replay(record).result && !record.seats[seat].level;
    if (!this.#showsOdds || !this.#host.hints || !isPersonsTurn || roll === 3) return undefined;
    const odds = pieces.solver?.oddsOf(
      this.#currentBrain(),
      replay(record).cards[seat],
      heldFaces(dice, held),
      roll,
    );
    return (
      odds && Object.fromEntries(Object.entries(odds).map(([box, chance]) => [box, words.percent(chance)]))
    );
  }

  #currentBrain(): Brain {
    this.#brain = pieces.solver!.Brain.for(this.#table.match.record.rules);
    return this.#brain;
  }
}
