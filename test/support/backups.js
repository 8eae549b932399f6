import { createGame, resolveRules } from '../../dist/engine.js';
import { parseBackup, readBackup, writeBackup } from '../../dist/features/stats/backup/backup-file.js';
import { backupOf } from '../../dist/features/stats/backup/backup.js';
import { merge } from '../../dist/features/stats/backup/merge.js';
import { GameStorage } from '../../dist/storage/game-storage.js';
import {
  ARCHIVED_TOTALS,
  parseArchivedTotals,
  withArchived,
} from '../../dist/storage/history/archived-totals.js';
import { GAME_KIND } from '../../dist/storage/records/game-kind.js';
import { Store } from '../../dist/storage/store.js';
import { boxesUnder, sum } from './games.js';
import { seededDice } from './random.js';

/** The rule sets of the games in the fixture. */
export const RULE_SETS = [resolveRules(), resolveRules({ preset: 'family' })];

/** A storage of its own, of at most `capacity` characters, that saves and opens backup files. */
export function openDevice(capacity = Infinity) {
  const items = new Map();
  const size = () => sum([...items].map(([key, text]) => key.length + text.length));
  const area = {
    get: (key) => items.get(key) ?? null,
    keys: () => [...items.keys()],
    set(key, text) {
      if (text === null) items.delete(key);
      else if (capacity < Infinity && size() + text.length > capacity) throw new Error('full');
      else items.set(key, text);
    },
  };
  const store = new Store('', area);
  return {
    items,
    size,
    store,
    storage: new GameStorage(store, GAME_KIND),
    save: async () => writeBackup(await backupOf(store)),
    open: async (text) => merge(store, await parseBackup(text)),
    /** Only in a browser, as Node has no FileReader. */
    openFile: async (bytes) => merge(store, await readBackup(new Blob([bytes]))),
  };
}

export const refusalOf = (opening) =>
  opening.then(
    () => Promise.reject(new Error('it was taken')),
    (refusal) => refusal,
  );

export function finishedGame(rules, seed) {
  const game = createGame({ rules, rollDie: seededDice(seed) });
  for (const box of boxesUnder(rules)) {
    game.roll();
    game.score(box);
  }
  return { record: game.save(), total: game.state.totals[0] };
}

/** Does what a full history does, without the hundreds of games that fill one. */
export function archiveOldest({ store, storage }, count) {
  const oldest = storage.history.list().reverse().slice(0, count);
  if (!oldest.length) return;
  store.write(
    ARCHIVED_TOTALS,
    parseArchivedTotals,
    withArchived(store.read(ARCHIVED_TOTALS, parseArchivedTotals), oldest),
  );
  for (const { id } of oldest) storage.history.remove(id);
}
