import { nameKey } from '../../core/game/name-key.js';
import type { Seat } from '../../core/game/table.js';
import type { FinishedGame } from '../../storage/history/finished-game.js';
import type { Words } from '../../ui/texts/words.js';

/** A longer break between two games starts another evening. */
const BREAK_MS = 6 * 3_600_000;

/** The games of the evening that ended with the newest of `games`, which come newest first. */
function eveningOf(games: readonly FinishedGame[], now: number): FinishedGame[] {
  const end = games.findIndex((game, index) => (games[index - 1]?.at ?? now) - game.at > BREAK_MS);
  return games.slice(0, end < 0 ? undefined : end);
}

export interface Winner {
  /** Ready for a sentence. */
  name: string;
  count: number;
}

/**
 * Who has won this evening, most wins first, whether or not they are still at the table. A draw is nobody's win,
 * namesakes are listed once, and a game counts only if it shares a player with this table or a later game.
 */
export function winsThisEvening(
  words: Words,
  seats: readonly Seat[],
  games: readonly FinishedGame[],
): Winner[] {
  const people = new Map<string, Winner>();
  const keysOf = (table: readonly Seat[]) =>
    table.map(({ name }, seat) => nameKey(name || words.name(table, seat)));
  const meet = (table: readonly Seat[]) =>
    keysOf(table).forEach((key, seat) => {
      if (!people.has(key)) people.set(key, { name: words.plainName(table, seat), count: 0 });
    });
  meet(seats);
  for (const game of eveningOf(games, Date.now())) {
    const keys = keysOf(game.seats);
    if (!keys.some((key) => people.has(key))) continue;
    meet(game.seats);
    if (game.winners.length === 1 && keys.length > 1) people.get(keys[game.winners[0]])!.count++;
  }
  return [...people.values()].filter(({ count }) => count).sort((a, b) => b.count - a.count);
}
