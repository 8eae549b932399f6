import type { GameRecord } from '../game/record.js';
import { openEnvelope } from '../game/envelope.js';
import { totalOf } from '../rules/card.js';
import { checkWhole } from '../rules/check.js';
import { sum } from '../rules/dice.js';
import { rulesKey, type Rules } from '../rules/rules.js';
import { replay } from '../rules/turns.js';
import type { Parse, Store } from './store.js';

const COUNTS = { games: 0, wins: 0, best: 0, fullCards: 0, fullCardPoints: 0 };
const EMPTY = { format: 'generala-stats', version: 1, ...COUNTS };

/** What the people at this browser have done under one set of rules. */
export type Stats = typeof EMPTY;

const nameOf = (rules: Rules): string => `stats:${rulesKey(rules)}`;

const parseStats: Parse<Stats> = (text) => {
  const stats = openEnvelope(text, EMPTY.format);
  for (const count of Object.keys(COUNTS)) checkWhole(count, stats[count], 0, Number.MAX_SAFE_INTEGER);
  return stats as Stats;
};

export const readStats = (store: Store, rules: Rules): Stats =>
  store.read(nameOf(rules), parseStats) ?? EMPTY;

export const clearStats = (store: Store, rules: Rules): void =>
  store.write(nameOf(rules), parseStats, undefined);

/** The totals of the people's cards. An instant win leaves none complete. */
export function personsTotals(record: GameRecord): number[] {
  const { cards, result } = replay(record);
  return result?.instant ? [] : cards.filter((_, seat) => !record.seats[seat].level).map(totalOf);
}

/** Adds a finished game to what is stored now, which another tab may have raised since it was last read. */
export function countGame(store: Store, record: GameRecord): void {
  const { rules, seats, assisted } = record;
  if (seats.every(({ level }) => level)) return;
  const { winners, instant } = replay(record).result!;
  const isWin = (instant || seats.length > 1) && winners.length === 1 && !seats[winners[0]].level;
  const totals = personsTotals(record);
  const stats = readStats(store, rules);
  store.write(nameOf(rules), parseStats, {
    ...stats,
    games: stats.games + 1,
    wins: stats.wins + Number(isWin),
    best: Math.max(stats.best, ...(assisted ? [] : totals)),
    fullCards: stats.fullCards + totals.length,
    fullCardPoints: stats.fullCardPoints + sum(totals),
  });
}
