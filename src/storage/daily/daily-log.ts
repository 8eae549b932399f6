import { check, checkObject, checkWhole, isObject } from '../../core/check.js';
import type { Day } from '../../core/days/day.js';
import { parseVersioned } from '../../core/game/saved-json.js';
import type { Parse, Store } from '../store.js';

/** A day's first try. It has a streak once it is finished: the days in a row up to and with this one. */
export interface FirstTry {
  id: string;
  streak?: number;
}

/**
 * What this browser has played of one daily series. The optional fields stand beside `days`, because a release that
 * does not know them rewrites `days` and leaves the rest.
 */
export interface DailyLog {
  format: 'generala-daily';
  version: 1;
  /** The day of the try that is under way, which opens in place of today's game. */
  unfinished: Day | null;
  /** The day of a try that was left under way for today's game. */
  postponed?: Day;
  /** The latest days that were begun. */
  days: Record<Day, FirstTry>;
  /** Every day that was finished, with its total if that is known. */
  totals?: Record<Day, number | null>;
}

const EMPTY: DailyLog = { format: 'generala-daily', version: 1, unfinished: null, days: {} };

export const parseDailyLog: Parse<DailyLog> = (text) => {
  const log = parseVersioned(text, EMPTY.format);
  const { unfinished, days, totals = {} } = log;
  check(unfinished === null || typeof unfinished === 'string', 'unfinished', unfinished, 'a day or null');
  checkObject('days', days);
  for (const first of Object.values(days)) {
    check(isObject(first) && typeof first.id === 'string', 'a day', first, '{ id, streak }');
    checkWhole('streak', first.streak ?? 1, 1, Number.MAX_SAFE_INTEGER);
  }
  checkObject('totals', totals);
  for (const total of Object.values(totals)) checkWhole('a total', total ?? 0, 0, Number.MAX_SAFE_INTEGER);
  return log as unknown as DailyLog;
};

export const dailyLogName = (series: string): string => `daily:${series}:`;

export const readDailyLog = (store: Store, series: string): DailyLog =>
  store.read(dailyLogName(series), parseDailyLog) ?? EMPTY;
