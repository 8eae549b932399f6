import { initialState, Task } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';
import { askDay, askPublicRanking, askRanking } from '../../client/daily-api.js';
import type { Player } from '../../client/player.js';
import { isRefusedFor } from '../../client/request.js';
import { SignInFailure } from '../../client/user-token.js';
import type { Day } from '../../core/days/day.js';
import type { RankedDay, Ranking } from '../../core/protocol/daily.js';

const REFRESH_MS = 60_000;

export interface RankedDayResults {
  /** Missing for a day on which the server dealt nothing. */
  dealt?: RankedDay<unknown>;
  ranking: Ranking;
}

const NOBODY: Ranking = { players: 0, top: [], spread: [], you: null, expertTotal: null };

/** Anyone may read a ranking, so a sign-in that fails costs only one's own row. */
async function resultsOf(player: Player, day: Day | undefined): Promise<RankedDayResults> {
  try {
    const dealt = await askDay(player, day);
    const ranking = await askRanking(player, dealt.day).catch((error) => {
      if (!(
        error instanceof SignInFailure || isRefusedFor(error, 'wrong_token', 'expired_token', 'no_guests')
      ))
        throw error;
      return askPublicRanking(player, dealt.day);
    });
    return { dealt, ranking };
  } catch (error) {
    if (isRefusedFor(error, 'no_day')) return { ranking: NOBODY };
    throw error;
  }
}

/** Keeps a day's ranking fresh while its host is in view: each minute, and as soon as a try ends on the page. */
export class RankingLoader implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #wanted: () => readonly [Player | undefined, Day | undefined];
  readonly #task: Task<readonly [Player | undefined, Day | undefined], void>;
  #loaded?: { player: Player; day: Day | undefined; results?: RankedDayResults; failure?: unknown };
  #stop?: AbortController;

  /** With no day it is today. */
  constructor(host: ReactiveElement, wanted: () => readonly [Player | undefined, Day | undefined]) {
    this.#host = host;
    this.#wanted = wanted;
    this.#task = new Task(host, {
      args: wanted,
      task: ([player, day], { signal }) => (player ? this.#load(player, day, signal) : initialState),
    });
    host.addController(this);
  }

  /** What was last read for this player and day. A failure after that leaves it there. */
  get current(): { results?: RankedDayResults; failure?: unknown } {
    const [player, day] = this.#wanted();
    return this.#loaded?.player === player && this.#loaded?.day === day ? (this.#loaded ?? {}) : {};
  }

  readonly refresh = (): void => {
    if (!this.#host.ownerDocument.hidden) void this.#task.run();
  };

  hostConnected(): void {
    const { signal } = (this.#stop = new AbortController());
    for (const type of ['visibilitychange', 'generala-daily'])
      this.#host.ownerDocument.addEventListener(type, this.refresh, { signal });
    const timer = setInterval(this.refresh, REFRESH_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  hostDisconnected(): void {
    this.#stop?.abort();
  }

  async #load(player: Player, day: Day | undefined, signal: AbortSignal): Promise<void> {
    const outcome = await resultsOf(player, day).then(
      (results) => ({ results }),
      (failure: unknown) => ({ results: this.current.results, failure }),
    );
    if (!signal.aborted) this.#loaded = { player, day, ...outcome };
  }
}
