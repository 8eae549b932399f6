import type { News } from '../game/news.js';
import { canBeSaved } from '../game/saved-json.js';
import type { BaseRecord, Table } from '../game/table.js';
import type { ChangeNote, Match, Notice, Saver } from './match.js';
import { NewsQueue } from './news-queue.js';

/**
 * A match played on this device. With a saver it is stored after every change, and follows other windows that
 * show it. Making one has no effect: it starts to run with its first `wake` or play.
 */
export abstract class LocalMatch<Saved extends BaseRecord, State, Command> implements Match<
  Saved,
  State,
  Command
> {
  readonly saver: Saver<Saved> | undefined;

  readonly #news = new NewsQueue<News<State>>();
  #wasOvertaken = false;
  #hasReportedFailure = false;
  #stopWatching?: () => void;

  constructor(saver?: Saver<Saved>) {
    this.saver = saver;
  }

  abstract get record(): Saved;
  abstract get state(): State;
  protected abstract get isUnderway(): boolean;
  abstract play(command: Command): boolean;
  /** Puts a record in play, as it is. `isOthers` if another window made its last change. */
  protected abstract show(record: Saved, isOthers: boolean): void;

  get notice(): Notice | undefined {
    if (this.saver?.failure !== undefined) return 'notKept';
    return this.#wasOvertaken ? 'overtaken' : undefined;
  }

  protected get isAwake(): boolean {
    return this.#stopWatching !== undefined;
  }

  subscribe(listener: (news: News<State>) => void): () => void {
    return this.#news.subscribe(listener);
  }

  /** Puts another game on the table, such as a loaded one. Throws if it could not be saved again. */
  open(record: Saved, table?: Table): void {
    if (!canBeSaved(record)) throw new Error('the record is too large: over 1 MB');
    this.act(() => {
      this.catchUp();
      this.show(record, false);
      this.save({ opens: true, table });
    });
  }

  /** Opens a blank game, unless that would erase one that another window began and this one has yet to show. */
  restart(blank: Saved, table?: Table): void {
    this.act(() => {
      const { id } = this.record;
      this.catchUp();
      const isUnseen = this.record.id !== id && this.isUnderway;
      if (isUnseen) this.sayOvertaken();
      else this.open(blank, table);
    });
  }

  /** While awake it listens to other windows, and computers play. */
  wake(): void {
    if (this.isAwake) return;
    this.#stopWatching = this.saver?.watch(() => this.act(() => this.catchUp())) ?? (() => {});
    this.catchUp();
  }

  sleep(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  announce(): void {
    this.act(() => this.#tellChange());
  }

  /** Listeners hear of `work` once it is whole, so that they can act on the match in turn. */
  protected act<Result>(work: () => Result): Result {
    return this.#news.after(work);
  }

  protected tell(news: News<State>): void {
    this.#news.add(news);
  }

  protected report(message: string): void {
    this.tell({ type: 'error', detail: { message } });
  }

  /** Takes up a record that other windows had a hand in. */
  protected follow(record: Saved): void {
    this.show(record, true);
  }

  /** Returns whether another window had changed the game. */
  protected catchUp(): boolean {
    if (!this.saver) return false;
    const hasLostMove = this.saver.catchUp();
    const hasChanged = this.saver.record !== this.record;
    if (hasChanged) {
      this.follow(this.saver.record);
      this.#wasOvertaken = false;
      this.#tellChange();
    }
    if (hasLostMove) this.sayOvertaken();
    return hasChanged;
  }

  protected sayOvertaken(): void {
    this.#wasOvertaken = true;
    this.report('another window changed the game at the same moment, so the move made here does not count');
  }

  /** Refuses a change that would make a save too large to read again. */
  protected hasSpaceFor(record: Saved): boolean {
    const hasSpace = canBeSaved(record);
    if (!hasSpace) this.report('the move was refused: the save would be over 1 MB, which is the limit');
    return hasSpace;
  }

  /** Stores the record after a change made here, and tells of it. */
  protected save(note?: ChangeNote): void {
    const saved = this.saver?.commit(this.record, note) ?? this.record;
    if (saved !== this.record) this.show(saved, false);
    this.#wasOvertaken = false;
    this.#tellChange();
    const failure = this.saver?.failure;
    if (failure === undefined || this.#hasReportedFailure) return;
    this.#hasReportedFailure = true;
    this.report(`the game will not be kept, as the storage is full or denied: ${failure}`);
  }

  #tellChange(): void {
    this.tell({ type: 'change', detail: { state: this.state } });
  }
}
