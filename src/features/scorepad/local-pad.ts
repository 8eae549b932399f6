import { rename, type Rename } from '../../core/game/seat-changes.js';
import { copy } from '../../core/game/state.js';
import { tableKey } from '../../core/game/table.js';
import { LocalMatch } from '../../core/match/local-match.js';
import type { ChangeNote } from '../../core/match/match.js';
import {
  newPad,
  padStateOf,
  pointsAt,
  type PadEntry,
  type PadRecord,
  type PadState,
} from '../../core/pad/record.js';
import { applyEntry, writtenBy } from '../../core/pad/referee.js';
import {
  changeSeats,
  departureToUndo,
  undoDeparture,
  type PadSeatChange,
} from '../../core/pad/seat-changes.js';
import { recordOf } from '../../storage/history/finished-game.js';
import { PAD_KIND } from '../../storage/records/pad-kind.js';
import { isOver, isUnderway } from '../../storage/records/record-kind.js';
import type { SaveSync } from '../../storage/sync/save-sync.js';

export type PadCommand =
  { type: 'enter'; entry: PadEntry } | { type: 'undo' } | { type: 'reopen' } | Rename | PadSeatChange;

/** A game kept on the score pad of this device. */
export class LocalPad extends LocalMatch<PadRecord, PadState, PadCommand> {
  declare readonly saver: SaveSync<PadRecord>;
  #record: PadRecord;

  constructor(sync: SaveSync<PadRecord>) {
    super(sync);
    this.#record = sync.record;
  }

  get record(): PadRecord {
    return this.#record;
  }

  get state(): PadState {
    return copy(padStateOf(this.#record));
  }

  /** The finished game that came before this sheet, while the sheet is blank and the history lists that game. */
  get previousGame(): PadRecord | undefined {
    const { record, follows, storage } = this.saver;
    if (!follows || record.entries.length || record.departures) return undefined;
    const game = storage.history.find(follows);
    // Going back would drop whoever has joined since.
    return game?.plays && record.seats.length <= game.seats.length
      ? recordOf(PAD_KIND, follows, game)
      : undefined;
  }

  protected get isUnderway(): boolean {
    return isUnderway(PAD_KIND, this.#record);
  }

  play(command: PadCommand): boolean {
    return this.act(() => {
      const [seen, seatedAt] = [this.#record, this.saver.reseatedAt];
      if (this.catchUp() && (seatedAt !== this.saver.reseatedAt || this.#isOutdated(command, seen))) {
        this.sayOvertaken();
        return false;
      }
      if (command.type === 'enter') return this.#enter(command.entry);
      if (command.type === 'undo') return this.#undo();
      if (command.type === 'reopen') return this.#reopen();
      if (command.type === 'rename') return this.#change(rename(this.#record, command).record);
      return this.#change(changeSeats(this.#record, command).record, { reseats: true });
    });
  }

  /** The next game for the same people, with the first turn passed on. */
  rematch(): void {
    const [first, ...others] = this.#record.seats;
    this.restart(newPad({ ...this.#record, seats: [...others, first] }), this.saver.table);
  }

  protected show(record: PadRecord): void {
    this.#record = record;
  }

  /** The next game at a table notes which one it follows. */
  protected override save(note: ChangeNote = {}): void {
    const { record: before, table } = this.saver;
    const isNext = note.table && tableKey(note.table) === tableKey(table) && !this.#record.entries.length;
    const previous = isNext && (isOver(PAD_KIND, before) ? before : this.previousGame);
    super.save(previous ? { ...note, follows: previous.id } : note);
  }

  /** When the last two boxes are written at one instant, the window of the later one tells of the end. */
  protected override follow(record: PadRecord): void {
    if (this.saver.madeLatestChange) this.#tellIfEnded(record);
    super.follow(record);
  }

  #tellIfEnded(after: PadRecord): void {
    const { result, totals } = padStateOf(after);
    if (result && !padStateOf(this.#record).result) this.tell({ type: 'end', detail: { ...result, totals } });
  }

  /** Whether what another window did has changed what the command was about. Entries in other boxes have not. */
  #isOutdated(command: PadCommand, seen: PadRecord): boolean {
    const now = this.#record;
    if (command.type === 'undo' || command.type === 'reopen') return true;
    if (seen.entries.length > 0 && seen.id !== now.id) return true;
    if (command.type !== 'enter' || !('box' in command.entry)) return false;
    const { seat, box } = command.entry;
    return pointsAt(seen, seat, box) !== pointsAt(now, seat, box);
  }

  /** Takes what a referee gave: no record for a refusal, and the same one for a change of nothing. */
  #change(after: PadRecord | undefined, note?: ChangeNote, written?: ReturnType<typeof writtenBy>): boolean {
    if (!after || after === this.#record) return after !== undefined;
    if (!this.hasSpaceFor(after)) return false;
    if (written) this.tell({ type: 'score', detail: written });
    this.#tellIfEnded(after);
    this.show(after);
    this.save(note);
    return true;
  }

  #enter(entry: PadEntry): boolean {
    const before = this.#record;
    const { record } = applyEntry(before, entry);
    const isFirst = record && record !== before && !before.entries.length && !before.startedAt;
    const after = isFirst ? { ...record, startedAt: new Date().toISOString() } : record;
    return this.#change(after, { entry }, after && writtenBy(after));
  }

  #reopen(): boolean {
    const previous = this.previousGame;
    if (!previous) return false;
    this.show(previous);
    this.save({ opens: true, reopens: true, table: this.saver.table });
    return true;
  }

  #undo(): boolean {
    const record = this.#record;
    const last = record.entries.at(-1);
    if (departureToUndo(record)) {
      this.show(undoDeparture(record));
      this.save({ reseats: true });
      return true;
    }
    if (!last) return false;
    const entries = record.entries.slice(0, -1);
    this.show({
      ...record,
      entries,
      startedAt: entries.length || record.departures ? record.startedAt : null,
    });
    // To another window, undoing an entry is writing back what its box held.
    this.save(
      'box' in last ? { entry: { ...last, points: pointsAt(this.#record, last.seat, last.box) } } : {},
    );
    return true;
  }
}
