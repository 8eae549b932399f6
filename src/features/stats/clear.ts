import { newShortId } from '../../core/game/identity.js';
import type { BaseRecord } from '../../core/game/table.js';
import { rulesKey, type Rules } from '../../core/rules/rules.js';
import type { GameStorage } from '../../storage/game-storage.js';
import {
  ARCHIVED_TOTALS,
  browserIdOf,
  parseArchivedTotals,
  type ArchivedTotals,
} from '../../storage/history/archived-totals.js';
import { rulesKeyOf } from '../../storage/history/finished-game.js';
import type { Tally } from '../../storage/history/tally.js';
import { clearLegacyStats, legacyGameIn } from '../../storage/legacy.js';

/** The storage takes a new id, since a subtotal under the old one could no longer hold all of its games. */
const withoutTallies = (archived: ArchivedTotals, isUnwanted: (tally: Tally) => boolean): ArchivedTotals => ({
  ...archived,
  home: `${browserIdOf(archived)}.${newShortId()}`,
  accounts: archived.accounts
    .map((subtotal) => ({ ...subtotal, tallies: subtotal.tallies.filter((tally) => !isUnwanted(tally)) }))
    .filter(({ tallies }) => tallies.length),
});

/** Forgets the finished games of one kind under these rules. */
export function clearGames({ store, kind, history, saves }: GameStorage<BaseRecord>, rules: Rules): void {
  const key = rulesKey(rules);
  clearLegacyStats(store, kind.name, key);
  for (const { id, game } of history.stored(kind.name)) if (rulesKeyOf(game) === key) history.remove(id);
  const archived = store.read(ARCHIVED_TOTALS, parseArchivedTotals);
  const isCleared = (tally: Tally) => tally.kind === kind.name && tally.rules === key;
  if (archived) store.write(ARCHIVED_TOTALS, parseArchivedTotals, withoutTallies(archived, isCleared));
  for (const slot of saves.unstampedSlots()) {
    const game = legacyGameIn(kind, saves.read(slot));
    if (game && rulesKey(game.rules) === key) saves.remove(slot);
  }
}
