import { openEnvelope } from '../../game/envelope.js';
import { check, checkObject, checkWhole, isObject } from '../../rules/check.js';
import type { Parse, Store } from '../library/store.js';
import type { Day } from './days.js';

/** A day's first try. It has a streak once it is finished: the days in a row up to and with this one. */
export interface FirstTry {
  id: string;
  streak?: number;
}

/** What this browser has played of one daily series. */
export interface Diary {
  format: 'generala-daily';
  version: 1;
  /** The day of the game that is under way, which is finished before another day's is opened. */
  unfinished: Day | null;
  days: Record<Day, FirstTry>;
}

const EMPTY: Diary = { format: 'generala-daily', version: 1, unfinished: null, days: {} };

const parseDiary: Parse<Diary> = (text) => {
  const diary = openEnvelope(text, EMPTY.format);
  const { unfinished, days } = diary;
  check(unfinished === null || typeof unfinished === 'string', 'unfinished', unfinished, 'a day or null');
  checkObject('days', days);
  for (const first of Object.values(days)) {
    check(isObject(first) && typeof first.id === 'string', 'a day', first, '{ id, streak }');
    checkWhole('streak', first.streak ?? 1, 1, Number.MAX_SAFE_INTEGER);
  }
  return diary as unknown as Diary;
};

export const readDiary = (store: Store, series: string): Diary =>
  store.read(`daily:${series}:`, parseDiary) ?? EMPTY;

export function writeDiary(store: Store, series: string, diary: Diary): void {
  store.write(`daily:${series}:`, parseDiary, diary);
}
