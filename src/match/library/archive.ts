import { PERSON } from '../../game/table.js';
import type { Card } from '../../rules/card.js';
import { nextSlice, sliceIsOver } from '../../strategy/slices.js';
import { finishedOf, recordOf, rulesKeyOf } from './finished.js';
import { GAME_KIND } from './game-kind.js';
import { LEDGER, nameOf, PARSERS, type KindName, type Listed } from './history.js';
import { isOver, type Kept, type Kind } from './kind.js';
import { isFolded, newLedger, parseLedger, storageOf, type Account, type Ledger } from './ledger.js';
import { PAD_KIND } from './pad-kind.js';
import { Saves } from './saves.js';
import { parseStats } from './stats.js';
import type { Store } from './store.js';

/** All that one storage knows of finished games, of every kind and rule set. */
export interface Archive {
  accounts: Account[];
  games: Listed[];
}

export const KINDS: Record<KindName, Kind<Kept>> = { game: GAME_KIND, pad: PAD_KIND };
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** What the names of the counts of releases with no history start with. */
export const EARLIER_COUNTS = 'stats:';

/** Those counts travel as accounts of a home that plays no more games, whose name ends so. */
export const EARLIER_HOME = '.earlier';

export const earlierHomeOf = (ledger: Ledger): string => storageOf(ledger) + EARLIER_HOME;

export function openLedger(store: Store): Ledger {
  const ledger = store.read(LEDGER, parseLedger) ?? newLedger();
  store.write(LEDGER, parseLedger, ledger);
  return ledger;
}

export function earlierAccounts(store: Store, ledger: Ledger): Account[] {
  return store.names(EARLIER_COUNTS).flatMap((name) => {
    const stats = store.read(name, parseStats);
    if (!stats) return [];
    const { games, wins, best, fullCards, fullCardPoints } = stats;
    const bySeat = [{ wins, best, fullCards, fullCardPoints, ahead: [0] }];
    const tally = { kind: 'game', rules: name.slice(EARLIER_COUNTS.length), seats: [PERSON], games, bySeat };
    // They have no times, but of two copies the one with more games is the later.
    return { home: earlierHomeOf(ledger), until: games, tallies: [tally] };
  });
}

/** Reads the history in slices. Each game and the key of its rules are remembered, so reading again is quick. */
export async function storedGames(store: Store, signal?: AbortSignal): Promise<Listed[]> {
  const games: Listed[] = [];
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
): Promise<Listed[]> {
  const saves = new Saves(store, KINDS[kind], () => undefined);
  const games = new Map<string, Listed>();
  for (const slot of saves.untouchedSlots()) {
    if (sliceIsOver()) await nextSlice(signal);
    const draft = saves.read(slot);
    if (!draft || draft.changes.length || !isOver(KINDS[kind], draft.record)) continue;
    const { id } = draft.record;
    if (store.read(nameOf(kind, id), PARSERS[kind])) continue;
    const game = finishedOf(KINDS[kind], draft.record, { at: 1, home: '', isCounted: true });
    games.set(id, { kind, id, game });
  }
  return [...games.values()];
}

export async function archiveOf(store: Store): Promise<Archive> {
  const games = await storedGames(store);
  for (const kind of KIND_NAMES) games.push(...(await gamesLeftOnTables(store, kind)));
  // Read last, so that a game folded meanwhile is in it.
  const ledger = openLedger(store);
  return {
    accounts: [...ledger.accounts, ...earlierAccounts(store, ledger)],
    games: games.filter((listed) => !isFolded(ledger, listed)).sort((a, b) => a.game.at - b.game.at),
  };
}

/** The history stores totals and no cards, so this replays the game. Plays that were damaged give a blank card. */
export function winnersCard({ kind, id, game }: Listed): Card {
  try {
    return KINDS[kind].outcome(recordOf(KINDS[kind], id, game)).cards[game.winners[0]] ?? {};
  } catch {
    return {};
  }
}
