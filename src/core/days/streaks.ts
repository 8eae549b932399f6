import { dayBefore } from './calendar.js';
import type { Day } from './day.js';

/** For each finished day, the days in a row up to and with it. They are given from the first on. */
export function streaksOf(finished: Day[]): Map<Day, number> {
  const streaks = new Map<Day, number>();
  for (const day of finished) streaks.set(day, (streaks.get(dayBefore(day)) ?? 0) + 1);
  return streaks;
}
