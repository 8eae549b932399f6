import { check, checkObject, checkWhole, isList } from '../../../core/check.js';
import type { BaseRecord } from '../../../core/game/table.js';
import { parseVersioned } from '../../../core/game/saved-json.js';
import type { GameStorage } from '../../../storage/game-storage.js';
import {
  ARCHIVED_TOTALS,
  isArchived,
  parseArchivedTotals,
} from '../../../storage/history/archived-totals.js';
import type { HistoryEntry } from '../../../storage/history/history.js';
import type { Parse, Store } from '../../../storage/store.js';
import { stemOf } from './union.js';

const NAME = 'deleted';
const FORMAT = 'generala-deleted';
const DELETIONS_KEPT = 500;

/**
 * Names a game that was deleted, so that no backup file brings it back. It has the game's `home`, as friends in a
 * room share an id, and its `at`, as a pad can be ended again under the same one.
 */
export interface Deletion {
  kind: string;
  id: string;
  home: string;
  at: number;
}

export function readDeletion(given: unknown): Deletion {
  checkObject('a deletion', given);
  const { kind, id, home, at } = given;
  const isShort = (text: unknown): text is string => typeof text === 'string' && text.length <= 64;
  check(isShort(kind) && isShort(id) && isShort(home), 'a deletion', given, '{ kind, id, home, at }');
  checkWhole('at', at, 0, Number.MAX_SAFE_INTEGER);
  return { kind, id, home, at };
}

const parseDeleted: Parse<{ games: Deletion[] }> = (text) => {
  const { games } = parseVersioned(text, FORMAT);
  check(isList(games), 'games', games, 'a list');
  return { games: games.map(readDeletion) };
};

/** Latest first. */
export const deletionsIn = (store: Store): Deletion[] => store.read(NAME, parseDeleted)?.games ?? [];

/** The deletions as they are stored, each once. */
export function deletionsWrite(deletions: readonly Deletion[]) {
  const games = [...new Map(deletions.map((deletion) => [JSON.stringify(deletion), deletion])).values()];
  const value = { format: FORMAT, version: 1, games: games.slice(0, DELETIONS_KEPT) };
  return { name: NAME, parse: parseDeleted, value };
}

/** Tells whether a game is one of those deleted, or an earlier ending of one. */
export function isAmong(deletions: readonly Deletion[]): (entry: HistoryEntry) => boolean {
  const keyOf = (kind: string, id: string, home: string) => `${kind}:${stemOf(id)}:${home}`;
  const oldestFirst = deletions.toSorted((a, b) => a.at - b.at);
  const latest = new Map(oldestFirst.map(({ kind, id, home, at }) => [keyOf(kind, id, home), at]));
  return ({ kind, id, game }) => game.at <= (latest.get(keyOf(kind, id, game.home)) ?? -1);
}

/** Returns false if the game has been archived meanwhile, and so still counts. */
export function deleteGame({ store, history }: GameStorage<BaseRecord>, entry: HistoryEntry): boolean {
  const { kind, id } = entry;
  const game = history.find(id) ?? entry.game;
  const archived = store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  if (archived && isArchived(archived, { kind, game })) return false;
  history.remove(id);
  const { name, parse, value } = deletionsWrite([
    { kind, id, home: game.home, at: game.at },
    ...deletionsIn(store),
  ]);
  store.write(name, parse, value);
  return true;
}
