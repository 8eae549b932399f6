import { nextSlice, sliceIsOver } from '../../core/time-slices.js';
import type { Store } from '../store.js';
import { rulesKeyOf } from './finished-game.js';
import { nameOf, PARSERS, type HistoryEntry, type KindName } from './history.js';

/** Reads the history in slices. Each game and the key of its rules are remembered, so reading again is quick. */
export async function storedGames(
  store: Store,
  kinds: readonly KindName[],
  signal?: AbortSignal,
): Promise<HistoryEntry[]> {
  const games: HistoryEntry[] = [];
  for (const kind of kinds) {
    const start = nameOf(kind, '');
    for (const name of store.names(start)) {
      if (sliceIsOver()) await nextSlice(signal);
      const game = store.read(name, PARSERS[kind]);
      if (!game) continue;
      rulesKeyOf(game);
      games.push({ kind, id: name.slice(start.length), game });
    }
  }
  return games;
}
