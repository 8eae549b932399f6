import { sum } from '../../rules/dice.js';
import { nextStamp } from './clock.js';
import { finishedOf, parserOfFinished, rulesKeyOf, type Finished } from './finished.js';
import { GAME_KIND } from './game-kind.js';
import type { Kept, Kind } from './kind.js';
import { fold, isFolded, newLedger, parseLedger, withoutTallies, type Ledger } from './ledger.js';
import { PAD_KIND } from './pad-kind.js';
import type { Store } from './store.js';
import { tallyOf, type Tally } from './tally.js';

/** Characters for the games of both kinds and their ledger, keys included. The storage is the site's too. */
export const BUDGET = 450_000;

export const LEDGER = 'totals';
export const PARSERS = { game: parserOfFinished(GAME_KIND), pad: parserOfFinished(PAD_KIND) };

export type KindName = keyof typeof PARSERS;

export interface Listed {
  kind: KindName;
  id: string;
  game: Finished;
}

export const nameOf = (kind: KindName, id: string): string => `history:${kind}:${id}`;

/** Finished games. Each is stored under its id, so no window can count one twice or overwrite another's. */
export class History<Saved extends Kept> {
  readonly #store: Store;
  readonly #kind: Kind<Saved>;

  constructor(store: Store, kind: Kind<Saved>) {
    this.#store = store;
    this.#kind = kind;
  }

  find(id: string): Finished | undefined {
    const { name } = this.#kind;
    return this.#store.read(nameOf(name, id), PARSERS[name]);
  }

  /** Newest first. */
  list(): Listed[] {
    const ledger = this.#ledger();
    return this.#stored(this.#kind.name)
      .filter((listed) => !ledger || !isFolded(ledger, listed))
      .sort((a, b) => b.game.at - a.game.at);
  }

  /** All that was played, whether it is still listed or not. */
  tallies(exceptId?: string): Tally[] {
    const { name } = this.#kind;
    const folded = this.#ledger()?.accounts.flatMap(({ tallies }) => tallies) ?? [];
    const listed = this.list().flatMap(({ id, game }) =>
      game.isCounted || id === exceptId ? [] : tallyOf(name, game),
    );
    return [...folded.filter(({ kind }) => kind === name), ...listed.reverse()];
  }

  /** Adds a game, or corrects it in its place. Returns whether it will outlast the page. */
  put(record: Saved, marks?: Pick<Finished, 'at' | 'isCounted'>): boolean {
    const { name } = this.#kind;
    const ledger = this.#ledger() ?? this.#openLedger();
    // Read before the stamp is taken, which must be later than all of theirs.
    const others = [...this.#stored('game'), ...this.#stored('pad')].filter(
      ({ kind, id }) => kind !== name || id !== record.id,
    );
    const { at, home, isCounted } = this.find(record.id) ?? { at: nextStamp(), home: ledger.home, ...marks };
    const game = finishedOf(this.#kind, record, { at, home, isCounted });
    const isKept = this.#write(name, record.id, game);
    this.#keepWithinBudget(ledger, [...others, { kind: name, id: record.id, game }]);
    return isKept;
  }

  remove(id: string): void {
    this.#write(this.#kind.name, id, undefined);
  }

  /** Forgets the games under the rules that `rulesKey` names so. */
  clear(rules: string): void {
    const { name } = this.#kind;
    for (const { id, game } of this.#stored(name)) if (rulesKeyOf(game) === rules) this.remove(id);
    const ledger = this.#ledger();
    if (ledger)
      this.#setLedger(withoutTallies(ledger, (tally) => tally.kind === name && tally.rules === rules));
  }

  #ledger(): Ledger | undefined {
    return this.#store.read(LEDGER, parseLedger);
  }

  #setLedger(ledger: Ledger): boolean {
    return this.#store.write(LEDGER, parseLedger, ledger);
  }

  #openLedger(): Ledger {
    const ledger = newLedger();
    this.#setLedger(ledger);
    return ledger;
  }

  #write(kind: KindName, id: string, game: Finished | undefined): boolean {
    return this.#store.write(nameOf(kind, id), PARSERS[kind], game);
  }

  #stored(kind: KindName): Listed[] {
    const start = nameOf(kind, '');
    return this.#store.names(start).flatMap((name) => {
      const game = this.#store.read(name, PARSERS[kind]);
      return game ? { kind, id: name.slice(start.length), game } : [];
    });
  }

  /** Folds the oldest games, in batches of a size that two windows doing so at once would both choose. */
  #keepWithinBudget(before: Ledger, stored: Listed[]): void {
    let ledger = before;
    let games = stored.sort((a, b) => a.game.at - b.game.at);
    const size = () =>
      this.#store.sizeOf(LEDGER) + sum(games.map(({ kind, id }) => this.#store.sizeOf(nameOf(kind, id))));
    while (games.length > 1 && size() > BUDGET) {
      const { at } = games[Math.min(20, Math.floor(games.length / 20))].game;
      const oldest = games.filter(({ game }) => game.at <= at);
      ledger = fold(
        ledger,
        oldest.filter((listed) => !isFolded(ledger, listed)),
      );
      // The totals are stored first, so that a failure half way loses no count.
      if (!this.#setLedger(ledger)) return;
      for (const { kind, id } of oldest) this.#write(kind, id, undefined);
      games = games.slice(oldest.length);
    }
  }
}
