import { applyEntry, writtenBy } from '../game/pad-referee.js';
import { padStateOf, pointsAt, type PadEntry, type PadRecord, type PadState } from '../game/pad.js';
import { copy } from '../game/state.js';
import type { Keeper } from './library/keeper.js';
import { LocalMatch } from './local-match.js';

export type PadWish = { type: 'enter'; entry: PadEntry } | { type: 'undo' };

/** A game kept on the score pad of this device. */
export class LocalPad extends LocalMatch<PadRecord, PadState, PadWish> {
  #record: PadRecord;

  constructor(keeper: Keeper<PadRecord>) {
    super(keeper);
    this.#record = keeper.record;
  }

  get record(): PadRecord {
    return this.#record;
  }

  get state(): PadState {
    return copy(padStateOf(this.#record));
  }

  play(wish: PadWish): boolean {
    return this.act(() => {
      const seen = this.#record;
      if (this.catchUp() && this.#isOutdated(wish, seen)) {
        this.sayOvertaken();
        return false;
      }
      return wish.type === 'undo' ? this.#undo() : this.#enter(wish.entry);
    });
  }

  protected show(record: PadRecord): void {
    this.#record = record;
  }

  /** When the last two boxes are written at one instant, the window of the later one tells of the end. */
  protected override follow(record: PadRecord): void {
    if (this.keeper!.madeLatestChange) this.#tellIfEnded(record);
    super.follow(record);
  }

  #tellIfEnded(after: PadRecord): void {
    const { result, totals } = padStateOf(after);
    if (result && !padStateOf(this.#record).result) this.tell({ type: 'end', detail: { ...result, totals } });
  }

  /** Whether what another window did has changed what the wish was about. Entries in other boxes have not. */
  #isOutdated(wish: PadWish, seen: PadRecord): boolean {
    const now = this.#record;
    if (wish.type === 'undo' || (seen.entries.length > 0 && seen.id !== now.id)) return true;
    const { entry } = wish;
    return 'box' in entry && pointsAt(seen, entry.seat, entry.box) !== pointsAt(now, entry.seat, entry.box);
  }

  #enter(entry: PadEntry): boolean {
    const before = this.#record;
    const { record } = applyEntry(before, entry);
    if (!record || record === before) return record === before;
    const after = before.entries.length ? record : { ...record, startedAt: new Date().toISOString() };
    if (!this.hasRoomFor(after)) return false;

    const written = writtenBy(after);
    if (written) this.tell({ type: 'score', detail: written });
    this.#tellIfEnded(after);
    this.show(after);
    this.keep({ entry });
    return true;
  }

  #undo(): boolean {
    const { entries, startedAt } = this.#record;
    const last = entries.at(-1);
    if (!last) return false;
    this.show({
      ...this.#record,
      entries: entries.slice(0, -1),
      startedAt: entries.length > 1 ? startedAt : null,
    });
    // To another window, undoing an entry is writing back what its box held.
    this.keep(
      'box' in last ? { entry: { ...last, points: pointsAt(this.#record, last.seat, last.box) } } : {},
    );
    return true;
  }
}
