import { isDay } from '../../core/check.js';
import type { Day } from '../../core/days/day.js';

export const seedOfDay = (series: string, day: Day): string => `${series}:${day}`;

/** The day of a seed of this series, if it is one. */
export function dayOfSeed(series: string, seed: string | null): Day | undefined {
  const day = seed?.slice(series.length + 1) ?? '';
  return isDay(day) && seed === seedOfDay(series, day) ? day : undefined;
}
