import { Task, TaskStatus } from '@lit/task';
import type { CSSResult, ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import { fetchPiece, pieces, type PieceName } from './chunk.js';
import { reportOnce } from './events.js';

type Want = () => PieceName | false | undefined;

/** How long a first render waits for a piece before it makes do without. */
const TIMEOUT_MS = 1500;

/** Fetches the pieces that its host wants and lacks, and updates the host when they arrive or fail to. */
export class Fetcher {
  hasFailed = false;

  readonly #wants: Want[] = [];
  readonly #firstWants: Want[] = [];
  readonly #task: Task<[string], void>;

  constructor(host: ReactiveElement) {
    this.#task = new Task(host, {
      // After the update, because what is wanted follows from what the other controllers decide in it.
      autoRun: 'afterUpdate',
      initialValue: undefined,
      args: (): [string] => [lacking(this.#wants).join()],
      task: async () => {
        const outcomes = await Promise.allSettled(lacking(this.#wants).map(fetchPiece));
        for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      },
      onComplete: () => (this.hasFailed = false),
      onError: (error) => {
        this.hasFailed = true;
        reportOnce(host, messageOf(error));
      },
    });
    // Whatever is pressed may be what needs the missing piece, so no button is ever dead.
    host.addEventListener('click', () => this.hasFailed && this.retry());
  }

  /** `want` is asked at each update. */
  add(want: Want): void {
    this.#wants.push(want);
  }

  /** The same, for a piece that the first render should wait for. */
  addFirst(want: Want): void {
    this.add(want);
    this.#firstWants.push(want);
  }

  /** Whether these are the styles of a piece that is wanted now. */
  wantsStyles(styles: CSSResult): boolean {
    return wanted(this.#wants).some((name) => {
      const piece = pieces[name];
      return piece && 'styles' in piece && piece.styles === styles;
    });
  }

  /** Settles when those pieces are here, have failed or are slow. Undefined if there is nothing to wait for. */
  firstArrival(): Promise<unknown> | undefined {
    const names = lacking(this.#firstWants);
    if (!names.length) return undefined;
    return new Promise((resolve) => {
      setTimeout(resolve, TIMEOUT_MS);
      void Promise.allSettled(names.map(fetchPiece)).then(resolve);
    });
  }

  readonly retry = (): void => {
    if (this.#task.status !== TaskStatus.PENDING) void this.#task.run();
  };
}

const wanted = (wants: readonly Want[]): PieceName[] => wants.flatMap((want) => want() || []);

const lacking = (wants: readonly Want[]): PieceName[] => wanted(wants).filter((name) => !pieces[name]);
