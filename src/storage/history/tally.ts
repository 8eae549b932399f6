import { check, checkObject, checkWhole, isList } from '../../core/check.js';
import { readSeats, type SeenSeat } from '../../core/game/table.js';
import { areCounts, rulesKeyOf, type FinishedGame } from './finished-game.js';

export interface SeatTally {
  /** Games won outright: against someone, or at once. */
  wins: number;
  /** The highest total of a game that was not assisted. */
  best: number;
  /** The games that were played out, and the sum of their totals. */
  fullCards: number;
  fullCardPoints: number;
  /** For each seat, how often this one ended ahead of it. */
  ahead: number[];
}

/** What one line-up has done under one set of rules. Figures for a name, a level or a pair all follow from it. */
export interface Tally {
  kind: string;
  /** As `rulesKey` names them. */
  rules: string;
  seats: readonly SeenSeat[];
  games: number;
  bySeat: SeatTally[];
}

export function tallyOf(kind: string, game: FinishedGame): Tally {
  const { totals, winners, instant, assisted } = game;
  // A line-up is the same whatever a stand-in wrote in one of its games.
  const seats = game.seats.map(({ name, level, remote }) => ({ name, level, ...(remote && { remote }) }));
  const hasWinner = winners.length === 1 && (instant || seats.length > 1);
  const bySeat = totals.map((total, seat): SeatTally => {
    const hasWon = hasWinner && winners[0] === seat;
    return {
      wins: Number(hasWon),
      best: instant || assisted ? 0 : total,
      fullCards: Number(!instant),
      fullCardPoints: instant ? 0 : total,
      ahead: totals.map((other, rival) => Number(instant ? hasWon && rival !== seat : total > other)),
    };
  });
  return { kind, rules: rulesKeyOf(game), seats, games: 1, bySeat };
}

const addSeats = (one: SeatTally, other: SeatTally): SeatTally => ({
  wins: one.wins + other.wins,
  best: Math.max(one.best, other.best),
  fullCards: one.fullCards + other.fullCards,
  fullCardPoints: one.fullCardPoints + other.fullCardPoints,
  ahead: one.ahead.map((count, rival) => count + other.ahead[rival]),
});

/** One tally for each line-up, the one that played last at the end. */
export function addUp(tallies: readonly Tally[]): Tally[] {
  const sums = new Map<string, Tally>();
  for (const tally of tallies) {
    const key = JSON.stringify([tally.kind, tally.rules, tally.seats]);
    const sum = sums.get(key);
    const bySeat = tally.bySeat.map((own, seat) => (sum ? addSeats(own, sum.bySeat[seat]) : own));
    sums.delete(key);
    sums.set(key, { ...tally, games: tally.games + (sum?.games ?? 0), bySeat });
  }
  return [...sums.values()];
}

export function checkTally(tally: unknown): asserts tally is Tally {
  checkObject('a tally', tally);
  const { kind, rules, games, bySeat } = tally;
  const { length } = readSeats(tally.seats);
  check(typeof kind === 'string' && typeof rules === 'string', 'a tally', tally, 'of a kind and of rules');
  checkWhole('games', games, 0, Number.MAX_SAFE_INTEGER);
  check(isList(bySeat) && bySeat.length === length, 'bySeat', bySeat, 'figures for each seat');
  for (const seat of bySeat) {
    checkObject('figures', seat);
    const { wins, best, fullCards, fullCardPoints, ahead } = seat;
    check(areCounts([wins, best, fullCards, fullCardPoints]), 'figures', seat, 'whole numbers');
    check(areCounts(ahead) && ahead.length === length, 'ahead', ahead, 'a number for each seat');
  }
}
