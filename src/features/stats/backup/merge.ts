import { sum } from '../../../core/rules/dice.js';
import { nextSlice, sliceIsOver } from '../../../core/time-slices.js';
import { dailyLogName, parseDailyLog, readDailyLog } from '../../../storage/daily/daily-log.js';
import { unionOfLogs } from '../../../storage/daily/days-played.js';
import { guestsWrite, guestTokensIn } from '../../../storage/guests.js';
import {
  ARCHIVED_TOTALS,
  isArchived,
  newArchivedTotals,
  parseArchivedTotals,
  withArchived,
  type ArchivedTotals,
  type Subtotal,
} from '../../../storage/history/archived-totals.js';
import { BUDGET, nameOf, oldestBatch, PARSERS, type HistoryEntry } from '../../../storage/history/history.js';
import { legacyIdOf, legacyStatsWrite, legacySubtotals } from '../../../storage/legacy.js';
import type { Parse, Store } from '../../../storage/store.js';
import { observeStamp } from '../../../storage/timestamps.js';
import { storedGames } from '../../../storage/history/stored-games.js';
import { deletionsIn, deletionsWrite, isAmong } from './deleted-games.js';
import { BackupError } from './backup-file.js';
import { KIND_NAMES, type Backup, type SeriesDays } from './backup.js';
import { unionOfGames, unionOfSubtotals } from './union.js';

/** The totals cannot be made any smaller, so they must leave space for the games. */
const LARGEST_TOTALS = BUDGET / 2;

interface Write {
  name: string;
  parse: Parse<unknown>;
  /** `undefined` removes. */
  value: unknown;
}

const sizeOf = (store: Store, { name, value }: Write): number =>
  value === undefined ? 0 : store.prefix.length + name.length + JSON.stringify(value).length;

const totalsWrite = (value: ArchivedTotals): Write => ({
  name: ARCHIVED_TOTALS,
  parse: parseArchivedTotals,
  value,
});

const gameWrite = ({ kind, id, game }: HistoryEntry): Write => ({
  name: nameOf(kind, id),
  parse: PARSERS[kind],
  value: game,
});

const dailyWrite = (store: Store, { series, ...days }: SeriesDays): Write => ({
  name: dailyLogName(series),
  parse: parseDailyLog,
  value: unionOfLogs(readDailyLog(store, series), days),
});

const countOf = ({ accounts, games }: Pick<Backup, 'accounts' | 'games'>): number =>
  sum(accounts.flatMap(({ tallies }) => tallies.map((tally) => tally.games))) +
  games.filter(({ game }) => !game.isCounted).length;

/** Archives the oldest of `games` until the rest fit. */
async function withinBudget(
  store: Store,
  whole: ArchivedTotals,
  games: HistoryEntry[],
): Promise<[ArchivedTotals, HistoryEntry[]]> {
  let archived = withArchived(whole, []);
  let kept = games.toSorted((a, b) => a.game.at - b.game.at);
  const sizes = new Map<HistoryEntry, number>();
  for (const listed of kept) {
    if (sliceIsOver()) await nextSlice();
    sizes.set(listed, sizeOf(store, gameWrite(listed)));
  }
  for (;;) {
    const totalsSize = sizeOf(store, totalsWrite(archived));
    if (totalsSize > LARGEST_TOTALS) throw new BackupError('noSpace');
    if (totalsSize + sum(kept.map((listed) => sizes.get(listed)!)) <= BUDGET) return [archived, kept];
    if (sliceIsOver()) await nextSlice();
    const oldest = oldestBatch(kept);
    archived = withArchived(archived, oldest);
    kept = kept.slice(oldest.length);
  }
}

/** The writes come in an order that can be broken off anywhere: the totals, and then the games, oldest first. */
async function plan(
  store: Store,
  before: ArchivedTotals,
  file: Backup,
): Promise<{ writes: Write[]; added: number }> {
  const stored = await storedGames(store, KIND_NAMES);
  const earlier = legacySubtotals(store, before);
  const deleted = [...deletionsIn(store), ...file.deleted];
  const isDeleted = isAmong(deleted);
  const own = {
    accounts: [...before.accounts, ...earlier],
    games: stored.filter((it) => !isArchived(before, it) && !isDeleted(it)),
  };
  const accounts = unionOfSubtotals([...own.accounts, ...file.accounts]);
  // This storage's own counts from the first release go back to their keys, where they are counted.
  const isOwnLegacy = ({ home }: Subtotal) => home === legacyIdOf(before);
  const whole = { ...before, accounts: accounts.filter((subtotal) => !isOwnLegacy(subtotal)) };
  await nextSlice();
  const given = file.games.filter((listed) => !isDeleted(listed));
  const games = unionOfGames(own.games, given).filter((listed) => !isArchived(whole, listed));
  const [archived, kept] = await withinBudget(store, whole, games);
  const [wasStored, keptNames] = [new Set(stored), new Set(kept.map(({ kind, id }) => nameOf(kind, id)))];
  const gone = stored.map(gameWrite).filter(({ name }) => !keptNames.has(name));
  const writes = [
    totalsWrite(archived),
    ...(file.deleted.length ? [deletionsWrite(deleted)] : []),
    // A guest who has played here stays, or their days would be lost.
    ...(Object.keys(file.guests).length ? [guestsWrite({ ...file.guests, ...guestTokensIn(store) })] : []),
    ...file.daily.map((days) => dailyWrite(store, days)),
    ...accounts.filter(isOwnLegacy).map(legacyStatsWrite),
    ...gone.map((write) => ({ ...write, value: undefined })),
    ...kept.filter((listed) => !wasStored.has(listed)).map(gameWrite),
  ];
  return { writes, added: Math.max(0, countOf({ accounts, games }) - countOf(own)) };
}

/** Tries the most space that the writes will take at any moment. */
function hasSpaceFor(store: Store, writes: readonly Write[]): boolean {
  let [growth, most] = [0, 0];
  for (const write of writes) {
    growth += sizeOf(store, write) - (store.peek(write.name) === null ? 0 : store.sizeOf(write.name));
    most = Math.max(most, growth);
  }
  if (!most) return true;
  const fits = store.tryWrite('space-probe', String, ' '.repeat(most));
  store.tryWrite('space-probe', String, undefined);
  return fits;
}

/**
 * Adds what `file` holds and the storage lacks, and removes what was deleted where it was saved. Resolves to the
 * number of games that are newly counted.
 */
export async function merge(store: Store, file: Backup): Promise<number> {
  const before = store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  const { writes, added } = await plan(store, before ?? newArchivedTotals(), file);
  await nextSlice();
  // Another window archived or cleared meanwhile.
  if (store.read(ARCHIVED_TOTALS, parseArchivedTotals) !== before) return merge(store, file);
  if (!hasSpaceFor(store, writes)) throw new BackupError('noSpace');
  for (const { until } of file.accounts) observeStamp(until);
  for (const { name, parse, value } of writes) {
    if (!store.tryWrite(name, parse, value)) throw new BackupError('noSpace');
    if (sliceIsOver()) await nextSlice();
  }
  return added;
}
