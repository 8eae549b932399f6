import { initialState, Task, TaskStatus } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameRecord } from '../../game/record.js';
import type { Words } from '../../i18n/words.js';
import type { Library } from '../../match/library/library.js';
import { clearStats, statsOf } from '../../match/library/stats.js';
import { messageOf } from '../../rules/check.js';
import type { Review } from '../../strategy/review.js';
import type { Panel, PanelContent } from '../panels/panel.js';
import { reportOnce } from '../report.js';
import { recordView } from './record.view.js';
import { reviewView } from './review.view.js';

export type Solver = typeof import('../coach/fetched.js');

/** The solver is a piece of its own, which may still be on its way. */
interface Supplies {
  solver: () => Solver | undefined;
  wantSolver: (isWanted: () => boolean) => void;
}

interface Studied {
  readonly match: { readonly record: GameRecord };
  readonly library: Library<GameRecord>;
  readonly panel: Panel | undefined;
}

/** The review of a game, and the record of past ones. */
export class Study implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: Studied;
  readonly #solver: () => Solver | undefined;
  readonly #review: Task<[GameRecord | undefined], Review>;
  #isAsking = false;

  constructor(host: ReactiveElement, table: Studied, { solver, wantSolver }: Supplies) {
    this.#host = host;
    this.#table = table;
    this.#solver = solver;
    host.addController(this);
    wantSolver(() => table.panel?.name === 'review');
    this.#review = new Task(host, {
      args: () => [
        table.panel?.name === 'review' && solver() && host.isConnected ? table.match.record : undefined,
      ],
      task: ([record], { signal }) =>
        record ? solver()!.reviewOf(solver()!.Brain.for(record.rules), record, signal) : initialState,
      onError: (error) => reportOnce(host, messageOf(error)),
    });
  }

  hostUpdate(): void {
    if (this.#table.panel?.name !== 'stats') this.#isAsking = false;
  }

  hostDisconnected(): void {
    this.#host.requestUpdate();
  }

  content(words: Words): PanelContent | undefined {
    const { panel, library, match } = this.#table;
    const { record } = match;
    if (panel?.name === 'review') {
      const review = this.#review.status === TaskStatus.COMPLETE ? this.#review.value : undefined;
      return { title: words.say('review'), body: this.#solver() && reviewView({ words, record, review }) };
    }
    if (panel?.name !== 'stats') return undefined;
    const clear = () => {
      if (this.#isAsking) clearStats(library, record.rules);
      this.#isAsking = !this.#isAsking;
      this.#host.requestUpdate();
    };
    const scene = { words, stats: statsOf(library, record.rules), isAsking: this.#isAsking };
    return { title: words.say('stats'), body: recordView(scene, { clear }), isSmall: true };
  }
}
