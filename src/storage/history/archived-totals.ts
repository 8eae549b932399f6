import { check, checkObject, checkWhole, isList } from '../../core/check.js';
import { newShortId } from '../../core/game/identity.js';
import { parseVersioned } from '../../core/game/saved-json.js';
import type { Parse, Store } from '../store.js';
import { observeStamp } from '../timestamps.js';
import { withoutNames, type FinishedGame } from './finished-game.js';
import { addUp, checkTally, tallyOf, type Tally } from './tally.js';

/** Its name in the storage. Its fields `home` and `accounts` keep the names that they are stored under. */
export const ARCHIVED_TOTALS = 'totals';

/**
 * The archived games of one storage, kind and rule set: all that finished up to `until`. That time alone tells
 * whether a game is counted here, however old it is, so no list of ids has to grow for ever.
 */
export interface Subtotal {
  /** The id of the storage in which they were played. */
  home: string;
  until: number;
  tallies: Tally[];
}

/** The sums of the games that were removed from the history to save space. */
export interface ArchivedTotals {
  format: 'generala-totals';
  version: 1;
  /** The id of this storage, which tells its games from those that a backup file brought. */
  home: string;
  accounts: Subtotal[];
}

interface Played {
  kind: string;
  game: FinishedGame;
}

/** The part of a storage's id that outlasts clearing. */
export const browserIdOf = ({ home }: ArchivedTotals): string => home.split('.')[0];

/** The characters of all subtotals, beyond which line-ups that have not played for longest lose their names. */
const LARGEST_SUBTOTALS = 40_000;

export const newArchivedTotals = (): ArchivedTotals => ({
  format: 'generala-totals',
  version: 1,
  home: newShortId(),
  accounts: [],
});

export const parseArchivedTotals: Parse<ArchivedTotals> = (text) => {
  const archived = parseVersioned(text, 'generala-totals');
  check(typeof archived.home === 'string', 'home', archived.home, 'text');
  check(isList(archived.accounts), 'accounts', archived.accounts, 'a list');
  for (const subtotal of archived.accounts) {
    checkObject('a subtotal', subtotal);
    checkWhole('until', subtotal.until, 0, Number.MAX_SAFE_INTEGER / 2);
    check(isList(subtotal.tallies), 'tallies', subtotal.tallies, 'a list');
    subtotal.tallies.forEach(checkTally);
    observeStamp(subtotal.until);
  }
  return archived as unknown as ArchivedTotals;
};

/** The stored totals, which are made if there are none, so that the storage has an id. */
export function openArchivedTotals(store: Store): ArchivedTotals {
  const stored = store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  const archived = stored ?? newArchivedTotals();
  if (!stored) store.write(ARCHIVED_TOTALS, parseArchivedTotals, archived);
  return archived;
}

/** A subtotal says nothing of a kind and rules that it has no tally for, so cleared games can come back. */
const covers = (subtotal: Subtotal, storageId: string, { kind, rules }: Tally): boolean =>
  subtotal.home === storageId &&
  subtotal.tallies.some((tally) => tally.kind === kind && tally.rules === rules);

export const isArchived = ({ accounts }: ArchivedTotals, { kind, game }: Played): boolean =>
  accounts.some((subtotal) => game.at <= subtotal.until && covers(subtotal, game.home, tallyOf(kind, game)));

function withLatestNames(subtotal: Subtotal, named: number): Subtotal {
  const nameless = (tally: Tally, index: number, { length }: Tally[]) =>
    index < length - named ? { ...tally, seats: withoutNames(tally.seats) } : tally;
  return { ...subtotal, tallies: addUp(subtotal.tallies.map(nameless)) };
}

function shrunk(subtotals: Subtotal[]): Subtotal[] {
  let kept = subtotals;
  let named = Math.max(...kept.map(({ tallies }) => tallies.length));
  while (named > 0 && JSON.stringify(kept).length > LARGEST_SUBTOTALS) {
    named = Math.floor(named * 0.75);
    kept = kept.map((subtotal) => withLatestNames(subtotal, named));
  }
  return kept;
}

/** Adds games to the totals. They must be the oldest of their storages, oldest first. */
export function withArchived(archived: ArchivedTotals, games: readonly Played[]): ArchivedTotals {
  let subtotals = archived.accounts;
  for (const { kind, game } of games) {
    if (game.isCounted) continue;
    const tally = tallyOf(kind, game);
    const before = subtotals.find((subtotal) => covers(subtotal, game.home, tally));
    const after = { home: game.home, until: game.at, tallies: addUp([...(before?.tallies ?? []), tally]) };
    subtotals = [...subtotals.filter((subtotal) => subtotal !== before), after];
  }
  return { ...archived, accounts: shrunk(subtotals) };
}
