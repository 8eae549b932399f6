import { sum } from '../../core/rules/dice.js';
import { nextStamp } from '../timestamps.js';
import { finishedOf, parserOfFinished, rulesKeyOf, type FinishedGame } from './finished-game.js';
import { GAME_KIND } from '../records/game-kind.js';
import type { BaseRecord, RecordKind } from '../records/record-kind.js';
import {
  withArchived,
  isArchived,
  newArchivedTotals,
  parseArchivedTotals,
  withoutTallies,
  type ArchivedTotals,
} from './archived-totals.js';
import { PAD_KIND } from '../records/pad-kind.js';
import type { Store } from '../store.js';
import { tallyOf, type Tally } from './tally.js';

/** Characters for the games of both kinds and their ledger, keys included. The storage is the site's too. */
export const BUDGET = 450_000;

export const ARCHIVED_TOTALS = 'totals';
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
    return this.#stored(this.#kind.name)
      .filter((listed) => !archived || !isArchived(archived, listed))
      .sort((a, b) => b.game.at - a.game.at);
  }

  /** All that was played, whether it is still listed or not. */
  tallies(exceptId?: string): Tally[] {
    const { name } = this.#kind;
    const folded = this.#archived()?.accounts.flatMap(({ tallies }) => tallies) ?? [];
    const listed = this.list().flatMap(({ id, game }) =>
      game.isCounted || id === exceptId ? [] : tallyOf(name, game),
    );
    return [...folded.filter(({ kind }) => kind === name), ...listed.reverse()];
  }

  /** Adds a game, or corrects it in its place. Returns whether it will outlast the page. */
  put(record: Saved, marks?: Pick<FinishedGame, 'at' | 'isCounted'>): boolean {
    const { name } = this.#kind;
    const archived = this.#archived() ?? this.#openArchivedTotals();
    // Read before the stamp is taken, which must be later than all of theirs.
    const others = [...this.#stored('game'), ...this.#stored('pad')].filter(
      ({ kind, id }) => kind !== name || id !== record.id,
    );
    const { at, home, isCounted } = this.find(record.id) ?? {
      at: nextStamp(),
      home: archived.home,
      ...marks,
    };
    const game = finishedOf(this.#kind, record, { at, home, isCounted });
    const isKept = this.#write(name, record.id, game);
    this.#keepWithinBudget(archived, [...others, { kind: name, id: record.id, game }]);
    return isKept;
  }

  remove(id: string): void {
    this.#write(this.#kind.name, id, undefined);
  }

  /** Forgets the games under the rules that `rulesKey` names so. */
  clear(rules: string): void {
    const { name } = this.#kind;
    for (const { id, game } of this.#stored(name)) if (rulesKeyOf(game) === rules) this.remove(id);
    const archived = this.#archived();
    if (archived)
      this.#setArchived(withoutTallies(archived, (tally) => tally.kind === name && tally.rules === rules));
  }

  #archived(): ArchivedTotals | undefined {
    return this.#store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  }

  #setArchived(archived: ArchivedTotals): boolean {
    return this.#store.write(ARCHIVED_TOTALS, parseArchivedTotals, archived);
  }

  #openArchivedTotals(): ArchivedTotals {
    const archived = newArchivedTotals();
    this.#setArchived(archived);
    return archived;
  }

  #write(kind: KindName, id: string, game: FinishedGame | undefined): boolean {
    return this.#store.write(nameOf(kind, id), PARSERS[kind], game);
  }

  #stored(kind: KindName): HistoryEntry[] {
    const start = nameOf(kind, '');
    return this.#store.names(start).flatMap((name) => {
      const game = this.#store.read(name, PARSERS[kind]);
      return game ? { kind, id: name.slice(start.length), game } : [];
    });
  }

  /** Folds the oldest games, in batches of a size that two windows doing so at once would both choose. */
  #keepWithinBudget(before: ArchivedTotals, stored: HistoryEntry[]): void {
    let archived = before;
    let games = stored.sort((a, b) => a.game.at - b.game.at);
    const size = () =>
      this.#store.sizeOf(ARCHIVED_TOTALS) +
      sum(games.map(({ kind, id }) => this.#store.sizeOf(nameOf(kind, id))));
    while (games.length > 1 && size() > BUDGET) {
      const { at } = games[Math.min(20, Math.floor(games.length / 20))].game;
      const oldest = games.filter(({ game }) => game.at <= at);
      archived = withArchived(
        archived,
        oldest.filter((listed) => !isArchived(archived, listed)),
      );
      // The totals are stored first, so that a failure half way loses no count.
      if (!this.#setArchived(archived)) return;
      for (const { kind, id } of oldest) this.#write(kind, id, undefined);
      games = games.slice(oldest.length);
    }
  }
}
