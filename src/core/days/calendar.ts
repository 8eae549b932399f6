import { dayAt, type Day } from './day.js';

const DAY_MS = 86_400_000;

export const addDays = (day: Day, count: number): Day =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export const dayBefore = (day: Day): Day => addDays(day, -1);

/** Negative if `to` is the earlier. */
export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Found by halving, since a day can have 23 or 25 hours, and some begin at one o'clock. */
export function timeUntilTomorrow(now: number, timeZone?: string): number {
  const today = dayAt(now, timeZone);
  let [within, beyond] = [0, 2 * DAY_MS];
  while (beyond - within > 1) {
    const middle = Math.floor((within + beyond) / 2);
    if (dayAt(now + middle, timeZone) === today) within = middle;
    else beyond = middle;
  }
  return beyond;
}
