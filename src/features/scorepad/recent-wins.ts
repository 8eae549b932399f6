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

/** How many games each of these seats has won this evening, going by their names. A draw is nobody's win. */
export function winsThisEvening(
  words: Words,
  seats: readonly Seat[],
  games: readonly FinishedGame[],
): number[] {
  const nameOf = (table: readonly Seat[], seat: number) => table[seat].name || words.name(table, seat);
  const winners = eveningOf(games, Date.now()).flatMap((game) =>
    game.winners.length === 1 && game.seats.length > 1 ? nameOf(game.seats, game.winners[0]) : [],
  );
  const names = seats.map((_, seat) => nameOf(seats, seat));
  // Namesakes cannot be told apart, so their wins are listed once.
  return names.map((own, seat) =>
    names.indexOf(own) < seat ? 0 : winners.filter((name) => name === own).length,
  );
}
