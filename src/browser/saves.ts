import { readTable, tableKey, type Table } from '../game/table.js';
import { check, isList } from '../rules/check.js';
import type { Parse, Store } from './store.js';

const TABLES_KEPT = 50;
const SEEDS_KEPT = 1000;

const parseTexts: Parse<string[]> = (text) => {
  const list: unknown = JSON.parse(text);
  check(isList(list) && list.every((item) => typeof item === 'string'), 'a list', list, 'a list of texts');
  return list;
};

const parseTable: Parse<Table> = (text) => readTable(JSON.parse(text));

/** One saved game for each table, and the table that a visitor chose in place of the page's. */
export class Saves<Saved extends Table> {
  readonly #store: Store;
  readonly #kind: string;
  readonly #parse: Parse<Saved>;

  constructor(store: Store, kind: string, parse: Parse<Saved>) {
    this.#store = store;
    this.#kind = kind;
    this.#parse = parse;
  }

  read(table: Table): Saved | undefined {
    const saved = this.#store.read(`${this.#kind}:${tableKey(table)}`, this.#parse);
    return saved && tableKey(saved) === tableKey(table) ? saved : undefined;
  }

  write(saved: Saved): void {
    const key = tableKey(saved);
    const index = `${this.#kind}-tables`;
    const recent = this.#store.read(index, parseTexts) ?? [];
    if (recent[0] !== key) {
      const keys = [...new Set([key, ...recent])];
      for (const old of keys.splice(TABLES_KEPT))
        this.#store.write(`${this.#kind}:${old}`, this.#parse, undefined);
      this.#store.write(index, parseTexts, keys);
    }
    this.#store.write(`${this.#kind}:${key}`, this.#parse, saved);
  }

  /** The seed is always the page's, so a choice outlasts a daily challenge's day. */
  readChoice(offered: Table): Table | undefined {
    const chosen = this.#store.read(this.#choiceName(offered), parseTable);
    return chosen && { ...chosen, seed: offered.seed };
  }

  writeChoice(offered: Table, chosen: Table): void {
    this.#store.write(this.#choiceName(offered), parseTable, chosen);
  }

  #choiceName(offered: Table): string {
    return `${this.#kind}-setup:${tableKey({ ...offered, seed: null })}`;
  }
}

export const hasTriedSeed = (store: Store, seed: string | null): boolean =>
  seed !== null && (store.read('seeds', parseTexts) ?? []).includes(seed);

export function markSeedTried(store: Store, seed: string | null): void {
  if (seed === null || hasTriedSeed(store, seed)) return;
  store.write('seeds', parseTexts, [seed, ...(store.read('seeds', parseTexts) ?? [])].slice(0, SEEDS_KEPT));
}
