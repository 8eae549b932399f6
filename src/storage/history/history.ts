import type { BaseRecord } from '../../core/game/table.js';
import { sum } from '../../core/rules/dice.js';
import { GAME_KIND } from '../records/game-kind.js';
import { PAD_KIND } from '../records/pad-kind.js';
import type { RecordKind } from '../records/record-kind.js';
import type { Store } from '../store.js';
import { nextStamp } from '../timestamps.js';
import {
  ARCHIVED_TOTALS,
  isArchived,
  newArchivedTotals,
  openArchivedTotals,
  parseArchivedTotals,
  withArchived,
  type ArchivedTotals,
} from './archived-totals.js';
import { finishedOf, parserOfFinished, type FinishedGame } from './finished-game.js';
import { tallyOf, type Tally } from './tally.js';

/** Characters for the games of both kinds and their archived totals, keys included. The storage is the site's too. */
export const BUDGET = 450_000;

export const PARSERS = { game: parserOfFinished(GAME_KIND), pad: parserOfFinished(PAD_KIND) };

export type KindName = keyof typeof PARSERS;

export interface HistoryEntry {
  kind: KindName;
  id: string;
  game: FinishedGame;
}

export const nameOf = (kind: KindName, id: string): string => `history:${kind}:${id}`;

/** Finished games. Each is stored under its id, so no window can count one twice or overwrite another's. */
export class History<Saved extends BaseRecord> {
  readonly #store: Store;
  readonly #kind: RecordKind<Saved>;

  constructor(store: Store, kind: RecordKind<Saved>) {
    this.#store = store;
    this.#kind = kind;
  }

  find(id: string): FinishedGame | undefined {
    const { name } = this.#kind;
    return this.#store.read(nameOf(name, id), PARSERS[name]);
  }

  /** Newest first. */
  list(): HistoryEntry[] {
    const archived = this.#archived();
    return this.stored(this.#kind.name)
      .filter((listed) => !archived || !isArchived(archived, listed))
      .sort((a, b) => b.game.at - a.game.at);
  }

  /** All that was played, whether it is still listed or not. */
  tallies(exceptId?: string): Tally[] {
    const { name } = this.#kind;
    const archivedTallies = this.#archived()?.accounts.flatMap(({ tallies }) => tallies) ?? [];
    const listed = this.list().flatMap(({ id, game }) =>
      game.isCounted || id === exceptId ? [] : tallyOf(name, game),
    );
    return [...archivedTallies.filter(({ kind }) => kind === name), ...listed.reverse()];
  }

  /** Adds a game, or corrects it in its place. Returns whether it will outlast the page. */
  put(record: Saved, origin?: Pick<FinishedGame, 'at' | 'isCounted'>): boolean {
    const { name } = this.#kind;
    const storageId = openArchivedTotals(this.#store).home;
    // Read before the stamp is taken, which must be later than all of theirs.
    this.#oldestFirst();
    const { at, home, isCounted } = this.find(record.id) ?? { at: nextStamp(), home: storageId, ...origin };
    const game = finishedOf(this.#kind, record, { at, home, isCounted });
    const isSaved = this.#write(name, record.id, game);
    let games = this.#oldestFirst();
    while (this.#sizeOf(games) + this.#store.sizeOf(ARCHIVED_TOTALS) > BUDGET && this.#archiveOldest(games))
      games = this.#oldestFirst();
    return isSaved;
  }

  /** Archives some old games when the site's storage is full, unless all of them would not free `size` characters. */
  makeSpace(size: number): boolean {
    const games = this.#oldestFirst();
    return this.#sizeOf(games) > size && this.#archiveOldest(games);
  }

  remove(id: string): void {
    this.#write(this.#kind.name, id, undefined);
  }

  #archived(): ArchivedTotals | undefined {
    return this.#store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  }

  #write(kind: KindName, id: string, game: FinishedGame | undefined): boolean {
    return this.#store.write(nameOf(kind, id), PARSERS[kind], game);
  }

  /** In no order, and with any that are archived but not yet removed. */
  stored(kind: KindName): HistoryEntry[] {
    const start = nameOf(kind, '');
    return this.#store.names(start).flatMap((name) => {
      const game = this.#store.read(name, PARSERS[kind]);
      return game ? { kind, id: name.slice(start.length), game } : [];
    });
  }

  #oldestFirst(): HistoryEntry[] {
    return [...this.stored('game'), ...this.stored('pad')].sort((a, b) => a.game.at - b.game.at);
  }

  #sizeOf(games: HistoryEntry[]): number {
    return sum(games.map(({ kind, id }) => this.#store.sizeOf(nameOf(kind, id))));
  }

  /** Adds the oldest games to the totals and removes them. The newest always stays. Returns whether any went. */
  #archiveOldest(games: HistoryEntry[]): boolean {
    if (games.length < 2) return false;
    const before = this.#archived() ?? newArchivedTotals();
    const oldest = oldestBatch(games);
    const after = withArchived(
      before,
      oldest.filter((entry) => !isArchived(before, entry)),
    );
    const saveTotals = (totals: ArchivedTotals) =>
      this.#store.tryWrite(ARCHIVED_TOTALS, parseArchivedTotals, totals);
    // The totals go first, so that a failure half way loses no count. A full storage has space for them only
    // afterwards, so there the games go first, once it is known that the storage would take them back.
    const hasSavedTotals = saveTotals(after);
    if (!hasSavedTotals && !saveTotals(before)) return false;
    for (const { kind, id } of oldest) this.#store.tryWrite(nameOf(kind, id), PARSERS[kind], undefined);
    if (hasSavedTotals || saveTotals(after)) return true;
    for (const { kind, id, game } of oldest) this.#store.tryWrite(nameOf(kind, id), PARSERS[kind], game);
    return false;
  }
}

/** The games to archive next, of a list that comes oldest first. Two windows would both choose the same. */
export function oldestBatch(games: HistoryEntry[]): HistoryEntry[] {
  const { at } = games[Math.min(20, Math.floor(games.length / 20))].game;
  return games.filter(({ game }) => game.at <= at);
}
