import { PERSON } from '../../../core/game/table.js';
import type { Card } from '../../../core/rules/card.js';
import { nextSlice, sliceIsOver } from '../../../core/time-slices.js';
import { finishedOf, recordOf, rulesKeyOf } from '../../../storage/history/finished-game.js';
import { GAME_KIND } from '../../../storage/records/game-kind.js';
import {
  ARCHIVED_TOTALS,
  nameOf,
  PARSERS,
  type KindName,
  type HistoryEntry,
} from '../../../storage/history/history.js';
import { isOver, type BaseRecord, type RecordKind } from '../../../storage/records/record-kind.js';
import {
  isArchived,
  newArchivedTotals,
  parseArchivedTotals,
  browserIdOf,
  type Subtotal,
  type ArchivedTotals,
} from '../../../storage/history/archived-totals.js';
import { PAD_KIND } from '../../../storage/records/pad-kind.js';
import { Saves } from '../../../storage/saves/saves.js';
import { parseStats } from '../../../storage/stats.js';
import type { Store } from '../../../storage/store.js';

/** All that one storage knows of finished games, of every kind and rule set. */
export interface Backup {
  accounts: Subtotal[];
  games: HistoryEntry[];
}

export const KINDS: Record<KindName, RecordKind<BaseRecord>> = { game: GAME_KIND, pad: PAD_KIND };
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** What the names of the counts of releases with no history start with. */
export const EARLIER_COUNTS = 'stats:';

/** Those counts travel as accounts of a home that plays no more games, whose name ends so. */
export const EARLIER_HOME = '.earlier';

export const earlierHomeOf = (archived: ArchivedTotals): string => browserIdOf(archived) + EARLIER_HOME;

export function openArchivedTotals(store: Store): ArchivedTotals {
  const archived = store.read(ARCHIVED_TOTALS, parseArchivedTotals) ?? newArchivedTotals();
  store.write(ARCHIVED_TOTALS, parseArchivedTotals, archived);
  return archived;
}

export function earlierAccounts(store: Store, archived: ArchivedTotals): Subtotal[] {
  return store.names(EARLIER_COUNTS).flatMap((name) => {
    const stats = store.read(name, parseStats);
    if (!stats) return [];
    const { games, wins, best, fullCards, fullCardPoints } = stats;
    const bySeat = [{ wins, best, fullCards, fullCardPoints, ahead: [0] }];
    const tally = { kind: 'game', rules: name.slice(EARLIER_COUNTS.length), seats: [PERSON], games, bySeat };
    // They have no times, but of two copies the one with more games is the later.
    return { home: earlierHomeOf(archived), until: games, tallies: [tally] };
  });
}

/** Reads the history in slices. Each game and the key of its rules are remembered, so reading again is quick. */
export async function storedGames(store: Store, signal?: AbortSignal): Promise<HistoryEntry[]> {
  const games: HistoryEntry[] = [];
  for (const kind of KIND_NAMES) {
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

/** The games that a release with no history finished, counted, and left on their tables. */
export async function gamesLeftOnTables(
  store: Store,
  kind: KindName,
  signal?: AbortSignal,
): Promise<HistoryEntry[]> {
  const saves = new Saves(store, KINDS[kind], () => undefined);
  const games = new Map<string, HistoryEntry>();
  for (const slot of saves.untouchedSlots()) {
    if (sliceIsOver()) await nextSlice(signal);
    const save = saves.read(slot);
    if (!save || save.changes.length || !isOver(KINDS[kind], save.record)) continue;
    const { id } = save.record;
    if (store.read(nameOf(kind, id), PARSERS[kind])) continue;
    const game = finishedOf(KINDS[kind], save.record, { at: 1, home: '', isCounted: true });
    games.set(id, { kind, id, game });
  }
  return [...games.values()];
}

export async function backupOf(store: Store): Promise<Backup> {
  const games = await storedGames(store);
  for (const kind of KIND_NAMES) games.push(...(await gamesLeftOnTables(store, kind)));
  // Read last, so that a game folded meanwhile is in it.
  const archived = openArchivedTotals(store);
  return {
    accounts: [...archived.accounts, ...earlierAccounts(store, archived)],
    games: games.filter((listed) => !isArchived(archived, listed)).sort((a, b) => a.game.at - b.game.at),
  };
}

/** The history stores totals and no cards, so this replays the game. Plays that were damaged give a blank card. */
export function winnersCard({ kind, id, game }: HistoryEntry): Card {
  try {
    return KINDS[kind].outcome(recordOf(KINDS[kind], id, game)).cards[game.winners[0]] ?? {};
  } catch {
    return {};
  }
}
