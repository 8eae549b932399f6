import { openEnvelope } from '../../game/envelope.js';
import { newShortId } from '../../game/identity.js';
import { check, checkObject, checkWhole, isList } from '../../rules/check.js';
import { witness } from './clock.js';
import { withoutNames, type Finished } from './finished.js';
import type { Parse } from './store.js';
import { addUp, checkTally, tallyOf, type Tally } from './tally.js';

/**
 * The games of one home, kind and rule set that left the history: all that finished up to `until`. That time alone
 * tells whether a game is counted here, however old it is, so no list of ids has to grow for ever.
 */
export interface Account {
  home: string;
  until: number;
  tallies: Tally[];
}

export interface Ledger {
  format: 'generala-totals';
  version: 1;
  /** Names this storage, so that its games can be told from those that come from another. */
  home: string;
  accounts: Account[];
}

interface Played {
  kind: string;
  game: Finished;
}

/** The part of a home's name that outlasts clearing. */
export const storageOf = ({ home }: Ledger): string => home.split('.')[0];

/** The characters of all accounts, beyond which line-ups that have not played for longest lose their names. */
const LARGEST_ACCOUNTS = 40_000;

export const newLedger = (): Ledger => ({
  format: 'generala-totals',
  version: 1,
  home: newShortId(),
  accounts: [],
});

export const parseLedger: Parse<Ledger> = (text) => {
  const ledger = openEnvelope(text, 'generala-totals');
  check(typeof ledger.home === 'string', 'home', ledger.home, 'text');
  check(isList(ledger.accounts), 'accounts', ledger.accounts, 'a list');
  for (const account of ledger.accounts) {
    checkObject('an account', account);
    checkWhole('until', account.until, 0, Number.MAX_SAFE_INTEGER / 2);
    check(isList(account.tallies), 'tallies', account.tallies, 'a list');
    account.tallies.forEach(checkTally);
    witness(account.until);
  }
  return ledger as unknown as Ledger;
};

/** An account says nothing of a kind and rules that it has no tally for, so cleared games can come back. */
export const covers = (account: Account, home: string, { kind, rules }: Tally): boolean =>
  account.home === home && account.tallies.some((tally) => tally.kind === kind && tally.rules === rules);

export const isFolded = ({ accounts }: Ledger, { kind, game }: Played): boolean =>
  accounts.some((account) => game.at <= account.until && covers(account, game.home, tallyOf(kind, game)));

function withLatestNames(account: Account, named: number): Account {
  const nameless = (tally: Tally, index: number, { length }: Tally[]) =>
    index < length - named ? { ...tally, seats: withoutNames(tally.seats) } : tally;
  return { ...account, tallies: addUp(account.tallies.map(nameless)) };
}

function shrunk(accounts: Account[]): Account[] {
  let kept = accounts;
  let named = Math.max(...kept.map(({ tallies }) => tallies.length));
  while (named > 0 && JSON.stringify(kept).length > LARGEST_ACCOUNTS) {
    named = Math.floor(named * 0.75);
    kept = kept.map((account) => withLatestNames(account, named));
  }
  return kept;
}

/** Adds games to the totals. They must be the oldest of their homes, oldest first. */
export function fold(ledger: Ledger, games: readonly Played[]): Ledger {
  let { accounts } = ledger;
  for (const { kind, game } of games) {
    if (game.isCounted) continue;
    const tally = tallyOf(kind, game);
    const before = accounts.find((account) => covers(account, game.home, tally));
    const after = { home: game.home, until: game.at, tallies: addUp([...(before?.tallies ?? []), tally]) };
    accounts = [...accounts.filter((account) => account !== before), after];
  }
  return { ...ledger, accounts: shrunk(accounts) };
}

/** The storage goes on as a new home, since an account of the old one could no longer hold all of its games. */
export const withoutTallies = (ledger: Ledger, isUnwanted: (tally: Tally) => boolean): Ledger => ({
  ...ledger,
  home: `${storageOf(ledger)}.${newShortId()}`,
  accounts: ledger.accounts
    .map((account) => ({ ...account, tallies: account.tallies.filter((tally) => !isUnwanted(tally)) }))
    .filter(({ tallies }) => tallies.length),
});
