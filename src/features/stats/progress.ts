import { isHere, type Seat } from '../../core/game/table.js';
import { LEVELS, type Level } from '../../core/rules/level.js';
import type { FinishedGame } from '../../storage/history/finished-game.js';
import type { Tally } from '../../storage/history/tally.js';

/** Which seat of a line-up the figures are about, if any. */
export type Whose = (seats: readonly Seat[]) => number | undefined;

export const theOnlyPerson: Whose = (seats) => {
  const people = [...seats.keys()].filter((seat) => isHere(seats[seat]));
  return people.length === 1 ? people[0] : undefined;
};

export const nobody: Whose = () => undefined;

export interface Rivalry {
  level: Level;
  won: number;
  lost: number;
}

/** How often that seat ended ahead of and behind a computer of each level. */
export function rivalriesOf(tallies: readonly Tally[], whose: Whose): Rivalry[] {
  const rivalries = LEVELS.map((level) => ({ level, won: 0, lost: 0 }));
  for (const { seats, bySeat } of tallies) {
    const own = whose(seats);
    if (own === undefined) continue;
    for (const [rival, { level }] of seats.entries()) {
      if (!level) continue;
      const rivalry = rivalries[LEVELS.indexOf(level)];
      rivalry.won += bySeat[own].ahead[rival];
      rivalry.lost += bySeat[rival].ahead[own];
    }
  }
  return rivalries;
}

export function outcomeFor({ winners }: FinishedGame, seat: number): 'won' | 'drawn' | 'lost' {
  if (!winners.includes(seat)) return 'lost';
  return winners.length === 1 ? 'won' : 'drawn';
}

/** Wins in a row against a rival, in games given newest first. */
export function streaksOf(
  games: readonly FinishedGame[],
  whose: Whose,
): { current: number; longest: number } {
  let [current, longest] = [0, 0];
  for (const game of games.toReversed()) {
    const own = whose(game.seats);
    if (own === undefined || game.seats.length === 1) continue;
    current = outcomeFor(game, own) === 'won' ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}
