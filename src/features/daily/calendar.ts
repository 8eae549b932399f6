import { dayAt, type Day } from './days.js';

const DAY_MS = 86_400_000;

export const dayBefore = (day: Day): Day => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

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
