import { isDay } from '../../core/check.js';
import { addDays, dayBefore } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import { streaksOf } from '../../core/days/streaks.js';
import type { Seat } from '../../core/game/table.js';
import { nameOf, PARSERS } from '../history/history.js';
import type { Store } from '../store.js';
import type { DailyLog, FirstTry } from './daily-log.js';

/** Older days keep only their totals. */
const TRIES_KEPT = 60;

/** Ten years. It bounds the work that a damaged log or file can cause. */
const LONGEST_STREAK_TRACED = 3660;

type DaysPlayed = Pick<DailyLog, 'days' | 'totals'>;
type Totals = NonNullable<DailyLog['totals']>;

/** The seat whose total is the day's: the best of the people. */
export function bestPerson({ seats, totals }: { seats: readonly Seat[]; totals: readonly number[] }): number {
  const people = [...seats.keys()].filter((seat) => !seats[seat].level);
  return people.sort((a, b) => totals[b] - totals[a])[0] ?? 0;
}

/** The series that have a log. */
export const seriesIn = (store: Store): string[] =>
  store.names('daily:').map((name) => name.slice('daily:'.length, -1));

const daysIn = (byDay: object): Day[] => Object.keys(byDay).filter(isDay).sort();

/** Every finished day. A log with no totals tells of them by its streaks, the oldest of which reaches further back. */
function finishedDays({ days, totals = {} }: DailyLog): Totals {
  const finished = Object.fromEntries(daysIn(totals).map((day) => [day, totals[day]]));
  for (const [index, day] of daysIn(days).entries()) {
    const reach = Math.min(days[day].streak ?? 0, index ? 1 : LONGEST_STREAK_TRACED);
    for (let back = 0; back < reach; back++) finished[addDays(day, -back)] ??= null;
  }
  return finished;
}

/** The log with all its finished days in `totals`, and its streaks counted again, since a gap can be filled later. */
function recounted(log: DailyLog): DailyLog & { totals: Totals } {
  const totals = finishedDays(log);
  const streaks = streaksOf(daysIn(totals));
  const tries = daysIn(log.days).map(
    (day) => [day, { id: log.days[day].id, streak: streaks.get(day) }] as const,
  );
  return { ...log, days: Object.fromEntries(tries.slice(-TRIES_KEPT)), totals };
}

/** The log, recounted, with the totals that it lacks taken from the history. */
export function withTotals(store: Store, log: DailyLog): DailyLog & { totals: Totals } {
  const whole = recounted(log);
  for (const [day, { id }] of Object.entries(whole.days)) {
    const game = whole.totals[day] === null && store.read(nameOf('game', id), PARSERS.game);
    if (game) whole.totals[day] = game.totals[bestPerson(game)];
  }
  return whole;
}

/** The streak stands until a whole day has been missed. A clock that is set back does not break it. */
export function streaksOn(totals: Totals, today: Day): { streak: number; bestStreak: number } {
  const yesterday = dayBefore(today);
  let [streak, bestStreak] = [0, 0];
  for (const [day, length] of streaksOf(daysIn(totals))) {
    if (day >= yesterday) streak = Math.max(streak, length);
    bestStreak = Math.max(bestStreak, length);
  }
  return { streak, bestStreak };
}

/** The days of both. Where both have a day, a finished try outranks an unfinished one, and otherwise `own` stays. */
export function unionOfLogs(own: DailyLog, given: DaysPlayed): DailyLog {
  const [ours, theirs] = [recounted(own), recounted({ ...own, totals: {}, ...given })];
  const days: Record<Day, FirstTry> = { ...theirs.days, ...ours.days };
  const totals = { ...theirs.totals };
  for (const [day, first] of Object.entries(theirs.days)) {
    if (first.streak && !(day in ours.totals)) days[day] = first;
  }
  for (const [day, total] of Object.entries(ours.totals)) totals[day] = total ?? totals[day] ?? null;
  return recounted({ ...own, days, totals });
}
