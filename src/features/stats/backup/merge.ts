import { sum } from '../../../core/rules/dice.js';
import { nextSlice, sliceIsOver } from '../../../core/time-slices.js';
import { Refusal } from './backup-file.js';
import { EARLIER_COUNTS, earlierAccounts, earlierHomeOf, storedGames, type Backup } from './backup.js';
import { observeStamp } from '../../../storage/timestamps.js';
import {
  BUDGET,
  ARCHIVED_TOTALS,
  nameOf,
  PARSERS,
  type HistoryEntry,
} from '../../../storage/history/history.js';
import {
  withArchived,
  isArchived,
  newArchivedTotals,
  parseArchivedTotals,
  type Subtotal,
  type ArchivedTotals,
} from '../../../storage/history/archived-totals.js';
import { parseStats } from '../../../storage/stats.js';
import type { Parse, Store } from '../../../storage/store.js';
import { unionOfSubtotals, unionOfGames } from './union.js';

/** The totals cannot be folded any further, so they must leave room for the games. */
const LARGEST_TOTALS = BUDGET / 2;
const ARCHIVED_AT_ONCE = 20;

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

function earlierCountWrite({ tallies: [{ rules, games, bySeat }] }: Subtotal): Write {
  const { wins, best, fullCards, fullCardPoints } = bySeat[0];
  const value = { format: 'generala-stats', version: 1, games, wins, best, fullCards, fullCardPoints };
  return { name: EARLIER_COUNTS + rules, parse: parseStats, value };
}

const countOf = ({ accounts, games }: Backup): number =>
  sum(accounts.flatMap(({ tallies }) => tallies.map((tally) => tally.games))) +
  games.filter(({ game }) => !game.isCounted).length;

/** Folds the oldest of `games` until the rest fit. */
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
    if (totalsSize > LARGEST_TOTALS) throw new Refusal('noRoom');
    if (totalsSize + sum(kept.map((listed) => sizes.get(listed)!)) <= BUDGET) return [archived, kept];
    if (sliceIsOver()) await nextSlice();
    const { at } = kept[Math.min(ARCHIVED_AT_ONCE, Math.floor(kept.length / ARCHIVED_AT_ONCE))].game;
    const oldest = kept.filter(({ game }) => game.at <= at);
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
  const stored = await storedGames(store);
  const earlier = earlierAccounts(store, before);
  const own = {
    accounts: [...before.accounts, ...earlier],
    games: stored.filter((it) => !isArchived(before, it)),
  };
  const accounts = unionOfSubtotals([...own.accounts, ...file.accounts]);
  // This storage's own earlier counts go back to their keys, where they are counted.
  const isOwnEarlier = ({ home }: Subtotal) => home === earlierHomeOf(before);
  const whole = { ...before, accounts: accounts.filter((subtotal) => !isOwnEarlier(subtotal)) };
  await nextSlice();
  const games = unionOfGames(own.games, file.games).filter((listed) => !isArchived(whole, listed));
  const [archived, kept] = await withinBudget(store, whole, games);
  const [wasStored, keptNames] = [new Set(stored), new Set(kept.map(({ kind, id }) => nameOf(kind, id)))];
  const gone = stored.map(gameWrite).filter(({ name }) => !keptNames.has(name));
  const writes = [
    totalsWrite(archived),
    ...accounts.filter(isOwnEarlier).map(earlierCountWrite),
    ...gone.map((write) => ({ ...write, value: undefined })),
    ...kept.filter((listed) => !wasStored.has(listed)).map(gameWrite),
  ];
  return { writes, added: Math.max(0, countOf({ accounts, games }) - countOf(own)) };
}

/** Tries the most room that the writes will take at any moment. */
function hasRoomFor(store: Store, writes: readonly Write[]): boolean {
  let [growth, most] = [0, 0];
  for (const write of writes) {
    growth += sizeOf(store, write) - (store.peek(write.name) === null ? 0 : store.sizeOf(write.name));
    most = Math.max(most, growth);
  }
  if (!most) return true;
  const fits = store.write('room', String, ' '.repeat(most));
  store.write('room', String, undefined);
  return fits;
}

/** Adds what `file` holds and the storage lacks. Resolves to the number of games that are newly counted. */
export async function merge(store: Store, file: Backup): Promise<number> {
  const before = store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  const { writes, added } = await plan(store, before ?? newArchivedTotals(), file);
  await nextSlice();
  // Another window folded or cleared meanwhile.
  if (store.read(ARCHIVED_TOTALS, parseArchivedTotals) !== before) return merge(store, file);
  if (!hasRoomFor(store, writes)) throw new Refusal('noRoom');
  for (const { until } of file.accounts) observeStamp(until);
  for (const { name, parse, value } of writes) {
    const previous = store.read(name, parse);
    if (!store.write(name, parse, value)) {
      store.write(name, parse, previous);
      throw new Refusal('noRoom');
    }
    if (sliceIsOver()) await nextSlice();
  }
  return added;
}
