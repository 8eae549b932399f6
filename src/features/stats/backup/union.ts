import { hash } from '../../../core/game/hash.js';
import type { Subtotal } from '../../../storage/history/archived-totals.js';
import type { FinishedGame } from '../../../storage/history/finished-game.js';
import type { HistoryEntry } from '../../../storage/history/history.js';

/** A subtotal counts a storage's games from its very first, so of two the newer replaces the older. */
export function unionOfSubtotals(subtotals: readonly Subtotal[]): Subtotal[] {
  const latest = new Map<string, Subtotal>();
  for (const { home, until, tallies } of subtotals) {
    const parts = new Map<string, Subtotal>();
    for (const tally of tallies) {
      const key = JSON.stringify([home, tally.kind, tally.rules]);
      if (!parts.has(key)) parts.set(key, { home, until, tallies: [] });
      parts.get(key)!.tallies.push(tally);
    }
    for (const [key, part] of parts) if (until > (latest.get(key)?.until ?? -1)) latest.set(key, part);
  }
  return [...latest.values()];
}

/** One save that was played to different ends on two devices is two games. The second takes a mark after its id. */
const TWIN_MARK = /--twin\w+$/;

export const stemOf = (id: string): string => id.replace(TWIN_MARK, '').slice(0, 50);

const twinId = ({ id, game }: HistoryEntry): string =>
  `${stemOf(id)}--twin${hash(id + game.home).toString(36)}`;

/** A pad can be corrected after its end, which adds entries, or be opened and ended again. */
const isLater = (game: FinishedGame, other: FinishedGame): boolean =>
  game.home === other.home && (game.at - other.at || game.plays.length - other.plays.length) > 0;

/** Each game once. One of `own` that stays is the very same object. */
export function unionOfGames(own: readonly HistoryEntry[], given: readonly HistoryEntry[]): HistoryEntry[] {
  const keyOf = ({ kind, id }: HistoryEntry) => `${kind}:${stemOf(id)}`;
  const families = new Map<string, HistoryEntry[]>();
  for (const listed of own) families.set(keyOf(listed), [...(families.get(keyOf(listed)) ?? []), listed]);
  for (const listed of given) {
    const family = families.get(keyOf(listed)) ?? [];
    families.set(keyOf(listed), family);
    const { home, plays } = listed.game;
    const hasId = (id: string) => id === listed.id || TWIN_MARK.test(id) || TWIN_MARK.test(listed.id);
    const same = family.findIndex(
      ({ id, game }) => hasId(id) && (game.home === home || game.plays === plays),
    );
    if (same < 0)
      family.push(family.some(({ id }) => id === listed.id) ? { ...listed, id: twinId(listed) } : listed);
    else if (isLater(listed.game, family[same].game)) family[same] = { ...listed, id: family[same].id };
  }
  return [...families.values()].flat();
}
