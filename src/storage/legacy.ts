import { checkWhole } from '../core/check.js';
import { parseVersioned } from '../core/game/saved-json.js';
import { PERSON, type BaseRecord } from '../core/game/table.js';
import { browserIdOf, type ArchivedTotals, type Subtotal } from './history/archived-totals.js';
import type { KindName } from './history/history.js';
import { NO_STATS, type Stats } from './history/stats.js';
import { isOver, type RecordKind } from './records/record-kind.js';
import type { VersionedSave } from './saves/versioned-save.js';
import { parseTexts, type Parse, type Store } from './store.js';

// All that concerns the first release's storage. That release had no history: it kept one count for each rule set
// (`generala-stats`), left a finished game on its table, and stamped no changes. It may still be open in a tab.

const STATS_PREFIX = 'stats:';

/** In a backup file its counts travel as subtotals of a storage whose id ends so. */
const ID_SUFFIX = '.earlier';

const parseStats: Parse<Stats> = (text) => {
  const stats = parseVersioned(text, 'generala-stats');
  for (const count of Object.keys(NO_STATS)) checkWhole(count, stats[count], 0, Number.MAX_SAFE_INTEGER);
  return stats as Stats;
};

/** Its count under the rules with this key. It counted nothing on the pad. */
export const legacyStats = (store: Store, kind: KindName, rules: string): Stats =>
  (kind === 'game' && store.read(STATS_PREFIX + rules, parseStats)) || NO_STATS;

/** The keys of the rules that it has a count for. */
export const legacyRulesKeys = (store: Store, kind: KindName): string[] =>
  kind === 'game' ? store.names(STATS_PREFIX).map((name) => name.slice(STATS_PREFIX.length)) : [];

export function clearLegacyStats(store: Store, kind: KindName, rules: string): void {
  if (kind === 'game') store.write(STATS_PREFIX + rules, parseStats, undefined);
}

export const legacyIdOf = (archived: ArchivedTotals): string => browserIdOf(archived) + ID_SUFFIX;

export const isLegacySubtotal = ({ home }: Subtotal): boolean => home.endsWith(ID_SUFFIX);

/** Its counts, for a backup file. */
export const legacySubtotals = (store: Store, archived: ArchivedTotals): Subtotal[] =>
  store.names(STATS_PREFIX).flatMap((name) => {
    const stats = store.read(name, parseStats);
    if (!stats) return [];
    const { games, wins, best, fullCards, fullCardPoints } = stats;
    const bySeat = [{ wins, best, fullCards, fullCardPoints, ahead: [0] }];
    const tally = { kind: 'game', rules: name.slice(STATS_PREFIX.length), seats: [PERSON], games, bySeat };
    // They have no times, but of two copies the one with more games is the later.
    return { home: legacyIdOf(archived), until: games, tallies: [tally] };
  });

/** Such a subtotal, as it is written back under its own key. */
export function legacyStatsWrite({ tallies: [{ rules, games, bySeat }] }: Subtotal) {
  const { wins, best, fullCards, fullCardPoints } = bySeat[0];
  const value = { format: 'generala-stats', version: 1, games, wins, best, fullCards, fullCardPoints };
  return { name: STATS_PREFIX + rules, parse: parseStats, value };
}

/** Its slots, latest first, from the list that it kept beside them. */
export const legacySlotOrder = (store: Store, kind: KindName): string[] =>
  (store.read(`${kind}-tables`, parseTexts) ?? []).map((table) => `${kind}:${table}`);

/** How the history lists a game that it finished: at no known time, and counted already. */
export const LEGACY_ORIGIN = { at: 1, isCounted: true } as const;

/** The game in a save, if that release finished it. */
export const legacyGameIn = <Saved extends BaseRecord>(
  kind: RecordKind<Saved>,
  save?: VersionedSave<Saved>,
): Saved | undefined => (save && !save.changes.length && isOver(kind, save.record) ? save.record : undefined);

/** Whether a record that it has just stored replaces `own`. It does, unless moves would be lost. */
export const legacyRecordWins = <Saved extends BaseRecord>(
  kind: RecordKind<Saved>,
  legacy: Saved,
  own: VersionedSave<Saved>,
): boolean => !own.changes.length || isOver(kind, own.record) || kind.leadsTo(own.record, kind.pack(legacy));
