import { check, checkObject, checkWhole, isObject } from '../../core/check.js';
import type { Day } from '../../core/days/day.js';
import { parseVersioned } from '../../core/game/saved-json.js';
import type { Parse, Store } from '../../storage/store.js';

/** A day's first try. It has a streak once it is finished: the days in a row up to and with this one. */
export interface FirstTry {
  id: string;
  streak?: number;
}

/** What this browser has played of one daily series. */
export interface DailyLog {
  format: 'generala-daily';
  version: 1;
  /** The day of the game that is under way, which is finished before another day's is opened. */
  unfinished: Day | null;
  days: Record<Day, FirstTry>;
}

const EMPTY: DailyLog = { format: 'generala-daily', version: 1, unfinished: null, days: {} };

const parseDailyLog: Parse<DailyLog> = (text) => {
  const log = parseVersioned(text, EMPTY.format);
  const { unfinished, days } = log;
  check(unfinished === null || typeof unfinished === 'string', 'unfinished', unfinished, 'a day or null');
  checkObject('days', days);
  for (const first of Object.values(days)) {
    check(isObject(first) && typeof first.id === 'string', 'a day', first, '{ id, streak }');
    checkWhole('streak', first.streak ?? 1, 1, Number.MAX_SAFE_INTEGER);
  }
  return log as unknown as DailyLog;
};

export const readDailyLog = (store: Store, series: string): DailyLog =>
  store.read(`daily:${series}:`, parseDailyLog) ?? EMPTY;

export function writeDailyLog(store: Store, series: string, log: DailyLog): void {
  store.write(`daily:${series}:`, parseDailyLog, log);
}
