import { openEnvelope } from '../../game/envelope.js';
import { newShortId } from '../../game/identity.js';
import { check, checkObject, checkWhole, isList } from '../../rules/check.js';
import { witness } from './clock.js';
import { withoutNames, type Finished } from './finished.js';
import type { Parse } from './store.js';
import { addUp, checkTally, tallyOf, type Tally } from './tally.js';

/**
 * The games of one home that left the history: all that finished up to `until`. That time alone tells whether a
 * game is counted here, however old it is, so no list of ids has to grow for ever.
 */
interface Account {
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

/** The characters of an account, beyond which line-ups that have not played for longest lose their names. */
const LARGEST_ACCOUNT = 40_000;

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

export const isFolded = ({ accounts }: Ledger, game: Finished): boolean =>
  accounts.some(({ home, until }) => home === game.home && game.at <= until);

function shrunk(tallies: Tally[]): Tally[] {
  let kept = addUp(tallies);
  for (let named = kept.length; named > 0 && JSON.stringify(kept).length > LARGEST_ACCOUNT;) {
    named = Math.floor(named * 0.75);
    const nameless = (tally: Tally, index: number) =>
      index < kept.length - named ? { ...tally, seats: withoutNames(tally.seats) } : tally;
    kept = addUp(kept.map(nameless));
  }
  return kept;
}

/** Adds games to the totals. They must be the oldest of their homes, oldest first. */
export function fold(ledger: Ledger, games: readonly { kind: string; game: Finished }[]): Ledger {
  const accounts = new Map(ledger.accounts.map((account) => [account.home, account]));
  for (const { kind, game } of games) {
    const tallies = accounts.get(game.home)?.tallies ?? [];
    const added = game.isCounted ? [] : [tallyOf(kind, game)];
    accounts.set(game.home, { home: game.home, until: game.at, tallies: [...tallies, ...added] });
  }
  return {
    ...ledger,
    accounts: [...accounts.values()].map((account) => ({ ...account, tallies: shrunk(account.tallies) })),
  };
}

export const withoutTallies = (ledger: Ledger, isUnwanted: (tally: Tally) => boolean): Ledger => ({
  ...ledger,
  accounts: ledger.accounts.map((account) => ({
    ...account,
    tallies: account.tallies.filter((tally) => !isUnwanted(tally)),
  })),
});
