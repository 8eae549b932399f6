import type { BaseRecord } from '../../../core/game/table.js';
import type { Card } from '../../../core/rules/card.js';
import { readDailyLog, type DailyLog } from '../../../storage/daily/daily-log.js';
import { seriesIn, withTotals } from '../../../storage/daily/days-played.js';
import { GameStorage } from '../../../storage/game-storage.js';
import { guestTokensIn, type GuestTokens } from '../../../storage/guests.js';
import { isArchived, openArchivedTotals, type Subtotal } from '../../../storage/history/archived-totals.js';
import { finishedOf, recordOf } from '../../../storage/history/finished-game.js';
import type { HistoryEntry, KindName } from '../../../storage/history/history.js';
import { storedGames } from '../../../storage/history/stored-games.js';
import { LEGACY_ORIGIN, legacySubtotals } from '../../../storage/legacy.js';
import { GAME_KIND } from '../../../storage/records/game-kind.js';
import { PAD_KIND } from '../../../storage/records/pad-kind.js';
import type { RecordKind } from '../../../storage/records/record-kind.js';
import type { Store } from '../../../storage/store.js';
import { deletionsIn, type Deletion } from './deleted-games.js';

/** The days played of one daily series. A game under way is not in a backup. */
export type SeriesDays = { series: string } & Pick<DailyLog, 'days' | 'totals'>;

/** All that one storage knows of finished games, of every kind and rule set. */
export interface Backup {
  accounts: Subtotal[];
  games: HistoryEntry[];
  deleted: Deletion[];
  daily: SeriesDays[];
  /** A guest's ranked days are on a server, and these lead to them. */
  guests: GuestTokens;
}

export const KINDS: Record<KindName, RecordKind<BaseRecord>> = { game: GAME_KIND, pad: PAD_KIND };
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** The first release's finished games that the history does not list. */
export async function legacyEntries(
  store: Store,
  kind: KindName,
  signal?: AbortSignal,
): Promise<HistoryEntry[]> {
  const storage = new GameStorage(store, KINDS[kind]);
  const records = new Map((await storage.legacyGames(signal)).map((record) => [record.id, record]));
  return [...records]
    .filter(([id]) => !storage.history.find(id))
    .map(([id, record]) => ({
      kind,
      id,
      game: finishedOf(KINDS[kind], record, { ...LEGACY_ORIGIN, home: '' }),
    }));
}

export async function backupOf(store: Store): Promise<Backup> {
  const games = await storedGames(store, KIND_NAMES);
  for (const kind of KIND_NAMES) games.push(...(await legacyEntries(store, kind)));
  // Read last, so that a game archived meanwhile is in it.
  const archived = openArchivedTotals(store);
  return {
    accounts: [...archived.accounts, ...legacySubtotals(store, archived)],
    games: games.filter((listed) => !isArchived(archived, listed)).sort((a, b) => a.game.at - b.game.at),
    deleted: deletionsIn(store),
    guests: guestTokensIn(store),
    daily: seriesIn(store).map((series) => {
      const { days, totals } = withTotals(store, readDailyLog(store, series));
      return { series, days, totals };
    }),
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
